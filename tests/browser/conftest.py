import os

import pytest

from tests.browser.lab import Lab, lab_server
from tests.browser.stage import Stage
from tools.chromium import MISSING, chromium, find_chromium

# Optimising Pyodide costs more processor time than a short visit wins back.
QUICK_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


@pytest.fixture(scope="package")
def browser():
    """Chromium. Without one the test is skipped, but never in CI."""
    if not find_chromium() and not os.environ.get("CI"):
        pytest.skip(MISSING)
    with chromium(QUICK_WASM) as started:
        yield started


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with lab_server(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="package")
def shared_tab(browser, server):
    tab = Lab(browser, server)
    yield tab
    tab.close()


@pytest.fixture
def lab(shared_tab):
    """Real JupyterLab, with a new folder and new kernels. Its page is slow to load, so it stays."""
    yield shared_tab
    shared_tab.clear()


@pytest.fixture
def own_lab(browser, server):
    """A new tab, for a test that changes JupyterLab's page in a way that `Lab.clear` misses."""
    tab = Lab(browser, server)
    yield tab
    tab.close()


@pytest.fixture
def stage(browser):
    """A plain page that shows panels made in the test itself."""
    tab = Stage(browser)
    yield tab
    tab.close()
