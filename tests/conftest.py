import pytest


@pytest.fixture(autouse=True)
def work(tmp_path_factory, monkeypatch):
    """An empty work folder for each test."""
    folder = tmp_path_factory.mktemp("work")
    monkeypatch.setenv("SNAPFLAKE_WORK", str(folder))
    return folder
