from pathlib import Path
from tempfile import mkdtemp

import pytest


@pytest.fixture(scope="session")
def work_folders(tmp_path_factory):
    return tmp_path_factory.mktemp("work")


@pytest.fixture(autouse=True)
def work(work_folders, monkeypatch):
    """An empty work folder for each test. pytest would list all the others to number one."""
    folder = Path(mkdtemp(dir=work_folders))
    monkeypatch.setenv("SNAPFLAKE_WORK", str(folder))
    return folder
