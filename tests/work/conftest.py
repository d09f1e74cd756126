import pytest

from tests.work.clock import Clock


@pytest.fixture
def clock():
    with Clock().running() as running:
        yield running
