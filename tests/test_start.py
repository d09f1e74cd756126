"""start.py, run for real beside a stand-in package that needs no download."""

import json
import re
import runpy
import shutil
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    assert not os.path.exists("cut the power")
    name, info = "snapflake-1-py3-none-any.whl", "snapflake-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("_snapflake.pth", os.path.abspath("src"))
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: snapflake\\nVersion: 1")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(info + "RECORD", "")
    return name
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "Älska snö"
    (folder / "src").mkdir(parents=True)
    shutil.copy(ROOT / "start.py", folder)
    files = {"pyproject.toml": PYPROJECT, "backend.py": BACKEND, "requirements.lock": ""}
    files["src/snapflake.py"] = "import json, sys; print(json.dumps(sys.argv[1:])); exit(7)"
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def start(checkout, *arguments):
    command = [sys.executable, checkout / "start.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")


@pytest.mark.slow
def test_a_broken_install_repairs_itself_and_is_then_reused(checkout):
    (checkout / "cut the power").touch()
    broken = start(checkout)
    assert broken.returncode == 1
    assert "Run start.py again" in broken.stderr

    (checkout / "cut the power").unlink()
    debris = checkout / ".venv-locked" / "half a library"
    debris.touch()
    repaired = start(checkout, "--no-browser", "--port", "8899")
    assert "Installing" in repaired.stdout
    assert json.loads(repaired.stdout.splitlines()[-1]) == ["lab", "--no-browser", "--port", "8899"]
    assert repaired.returncode == 7
    assert not debris.exists()

    assert json.loads(start(checkout, "pool", "åäö 1.csv").stdout) == ["pool", "åäö 1.csv"]

    [link] = checkout.glob(".venv-locked/[Ll]ib/**/_snapflake.pth")
    assert link.read_bytes().isascii()  # Python 3.11 reads it in the locale's encoding

    environment = runpy.run_path(str(checkout / "start.py"))["Environment"](newest=False)
    assert environment.installed_extras() == set()
    assert start(checkout, "install").returncode == 0
    assert environment.installed_extras() == {"test", "lint", "site"}
    (checkout / "requirements.lock").write_text("six==1.17.0", encoding="utf-8")
    assert environment.installed_extras() is None


@pytest.mark.slow
def test_two_starts_do_not_install_at_once(checkout):
    with closing(sqlite3.connect(checkout / ".venv-busy")) as other_start:
        other_start.execute("BEGIN EXCLUSIVE")
        assert "still installing" in start(checkout).stderr
    assert not (checkout / ".venv-locked").exists()


def test_an_old_python_is_told_what_it_needs(checkout, monkeypatch):
    with monkeypatch.context() as old, pytest.raises(SystemExit) as stopped:
        old.setattr(sys, "version_info", (3, 10, 13))
        runpy.run_path(str(checkout / "start.py"))
    assert "needs Python 3.11 or later" in str(stopped.value)


def test_help_installs_nothing(checkout):
    assert "python start.py test" in start(checkout, "--help").stdout
    assert not (checkout / ".venv-locked").exists()


def test_the_lock_pins_every_requirement_and_names_no_place():
    lines = (ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines()
    lines = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/\\]+)?", line) for line in lines)
    pins = [line.split(" ;")[0].split("==") for line in lines]
    extras = [text for extra in PROJECT["optional-dependencies"].values() for text in extra]
    for wanted in map(Requirement, PROJECT["dependencies"] + extras):
        if wanted.name != "snapflake":
            versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
            assert versions, f"{wanted} is not locked"
            assert all(version in wanted.specifier for version in versions), wanted


def test_conda_is_asked_for_what_the_package_needs():
    wanted = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))["dependencies"]
    names = {text.replace("-base", "") for text in wanted if isinstance(text, str)}
    assert names >= {*PROJECT["dependencies"], "python" + PROJECT["requires-python"]}
