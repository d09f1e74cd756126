"""Settings for every test and notebook."""

import gc
import os
import sys
import tempfile
from pathlib import Path

import nbval.kernel
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")
nbval.kernel.pformat = repr  # it lays out each of a kernel's messages, for a log that is off


SLOW_FOLDERS = ("notebooks", "tests/browser")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browser, notebook or slow test")
    parser.addoption("--keep-site", type=Path, help="a folder to build the site in once, and reuse")


def pytest_ignore_collect(collection_path, config):
    is_slow = any(collection_path.is_relative_to(config.rootpath / f) for f in SLOW_FOLDERS)
    if config.option.quick and is_slow:
        return True
    return None


def pytest_configure(config):
    use_a_scratch_work_folder(config)
    hide_a_slow_library(config)
    config.addinivalue_line(
        "markers", "slow: takes over half a second or so, and --quick leaves it out"
    )
    if config.option.quick:
        config.option.markexpr = "not slow"
    config.option.nbval_sanitize_with = config.rootpath / "tools" / "readers.cfg"
    if sys.dont_write_bytecode:
        keep_bytecode_in(config.rootpath / ".bytecode_cache")


def pytest_collection_finish():
    """Or the garbage collector would look through every collected test, over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


def use_a_scratch_work_folder(config):
    """Keep tests, and the kernels that they start, away from anybody's real saved work."""
    folder = tempfile.TemporaryDirectory(prefix="snapflake-work-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["SNAPFLAKE_WORK"] = folder.name


def hide_a_slow_library(config):
    """jsonschema imports rfc3987_syntax if it can, for a kind of address that we never check.

    That would take over a second in each server and command that a test starts.
    """
    folder = tempfile.TemporaryDirectory(prefix="snapflake-hidden-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    Path(folder.name, "rfc3987_syntax.py").write_text("raise ImportError", encoding="utf-8")
    paths = [os.environ.get("PYTHONPATH"), folder.name]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def keep_bytecode_in(folder):
    """Many containers want no bytecode beside the source, so we give it a folder of its own.

    With none at all, each kernel and command that a test starts compiles its libraries afresh.
    """
    sys.dont_write_bytecode, sys.pycache_prefix = False, str(folder)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder)
