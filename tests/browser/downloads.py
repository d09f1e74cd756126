"""What the browser tests fetch once from npm and PyPI, and keep in .download_cache/."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import pytest

CACHE = Path(__file__).parents[2] / ".download_cache"


def cached(name, make):
    """The folder that `make(folder)` fills. It appears whole or not at all."""
    folder = CACHE / name
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # or else another worker was quicker
                    raise
    return folder


def npm_package(name, version):
    """The package's files. Without npm the test is skipped, but never in CI."""

    def fetch(folder):
        npm = shutil.which("npm")
        if not npm:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Fetching {name} needs npm.")
        subprocess.run(
            [npm, "pack", "--loglevel=error", f"{name}@{version}"], cwd=folder, check=True
        )
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
            archive.extractall(folder)

    return cached(f"{name}-{version}", fetch) / "package"
