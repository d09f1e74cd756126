"""Start Snapflake with nothing but Python. The first run builds a private environment.

    python start.py                  open the lessons (add --teacher for outputs and notes)
    python start.py desk             open the teacher's desk: classes, homework and marks
    python start.py test             run every test and notebook (or with --quick, the quick tests)
    python start.py lint             check style, types and import layers
    python start.py install          only install, with all that the other commands need
    python start.py refresh          run the notebooks and store their outputs
    python start.py COMMAND          run a `snapflake` command, such as print, homework or site
    python start.py --newest ...     the same, on the newest libraries instead of the locked ones

Further arguments are passed on, as in `python start.py --no-browser --port 8899`.
"""

# Python 2 must be able to read this file, to say that it is too old. Hence no f-strings,
# no [*unpacking] and no annotations.
import sys

if sys.version_info < (3, 11):
    sys.exit(
        "Snapflake needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".\n"
        "Get a newer one from https://www.python.org/downloads/ and run start.py with that."
    )

import hashlib
import json
import os
import signal
import sqlite3
import subprocess
import sysconfig
import venv
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LOCK = ROOT / "requirements.lock"
EXTRAS = {"test": {"test"}, "refresh": {"test"}, "lint": {"test", "lint"}, "site": {"site"}}
EXTRAS["desk"] = EXTRAS["site"]  # the desk can build a class's site
EXTRAS["install"] = {"test", "lint", "site"}
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
LINTERS.append(["python", str(Path("tools", "check_scripts.py"))])


class Environment:
    """A private environment. Its stamp is written last, so a broken install has none."""

    def __init__(self, newest):
        self.newest = newest
        self.folder = ROOT / (".venv-newest" if newest else ".venv-locked")
        self.scripts = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.scripts / ("python.exe" if os.name == "nt" else "python")
        self.stamp = self.folder / "stamp.json"

    def fingerprint(self):
        """Changes with the versions wanted, with Python, and when the folder is moved."""
        wanted = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
        return hashlib.sha256(wanted + sys.version.encode() + bytes(ROOT)).hexdigest()

    def installed_extras(self):
        """What a finished install added to the package itself, or None if there is none."""
        try:
            extras = set(json.loads(self.stamp.read_bytes())[self.fingerprint()])
        except (OSError, ValueError, KeyError, TypeError):
            return None
        return extras if self.python.exists() else None

    def prepare(self, extras):
        """Install whatever is missing. The newest libraries are looked for every time."""
        with one_at_a_time():
            installed = self.installed_extras()
            if installed is not None and extras <= installed and not self.newest:
                return
            self.stamp.unlink(missing_ok=True)
            if installed is None:
                self.create()
            extras = sorted(extras | (installed or set()))
            self.install(extras)
            self.stamp.write_text(json.dumps({self.fingerprint(): extras}), encoding="utf-8")

    def create(self):
        say("Making a private environment in " + self.folder.name)
        try:
            venv.create(self.folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("This Python lacks pip. On Debian or Ubuntu: sudo apt install python3-venv")

    def install(self, extras):
        say("Installing the libraries. This needs the internet, and takes a few minutes.")
        package = ".[" + ",".join(extras) + "]" if extras else "."
        versions = ["-U", "--upgrade-strategy=eager"] if self.newest else ["-c", LOCK.name]
        pip = ["python", "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
        if self.run(pip + versions + ["-e", package], ROOT) != 0:
            sys.exit("The install did not finish: see above. Run start.py again to repair it.")
        self.link_source()
        say("Installed.")

    def link_source(self):
        """Make the path to src/ relative. Some Pythons misread an absolute one that isn't ASCII."""
        libraries = Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)}))
        for link in libraries.glob("*snapflake*.pth"):
            link.write_text(os.path.relpath(ROOT / "src", libraries), encoding="ascii")

    def run(self, command, folder):
        """Run one of the environment's programs, and give its exit status."""
        variables = dict(os.environ, VIRTUAL_ENV=str(self.folder))
        variables["PATH"] = str(self.scripts) + os.pathsep + variables.get("PATH", "")
        for name in ("PYTHONHOME", "PYTHONPATH", "PIP_USER"):  # these reach outside
            variables.pop(name, None)
        program = str(self.scripts / command[0])
        with subprocess.Popen([program] + command[1:], cwd=folder, env=variables) as child:
            signal.signal(signal.SIGTERM, lambda *_: child.terminate())
            while True:
                try:
                    return child.wait()
                except KeyboardInterrupt:
                    continue  # the child got the same Ctrl+C, and decides what it means


@contextmanager
def one_at_a_time():
    """Keeps two starts from installing at once. SQLite's lock ends with its process.

    A start that finds nothing to install has it for only a moment, so another waits a second.
    """
    with closing(sqlite3.connect(ROOT / ".venv-busy", timeout=1)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            sys.exit("Another start.py is still installing. Try again when it has finished.")
        yield


def say(message):
    sys.stdout.write("== " + message + "\n")
    sys.stdout.flush()


def commands_for(name, further):
    """The commands to run, and the folder to run them in."""
    if name == "test":
        # A notebook's cells must run in order on one worker, so workers take whole files.
        # They take them in order, which starts the slow browser tests first.
        workers = ["-n", "auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"]
        return [["python", "-m", "pytest"] + workers + further], ROOT
    if name == "install":
        return [], ROOT
    if name == "lint":
        return LINTERS, ROOT
    if name == "refresh":
        return [["python", str(Path("tools", "refresh.py"))] + further], ROOT
    if name is None:
        return [["python", "-m", "snapflake", "lab"] + further], ROOT
    return [["python", "-m", "snapflake", name] + further], None


def main(arguments):
    if arguments[:1] in (["-h"], ["--help"]):
        sys.stdout.write(__doc__)
        return 0
    environment = Environment(newest="--newest" in arguments)
    further = [argument for argument in arguments if argument != "--newest"]
    name = further.pop(0) if further and not further[0].startswith("-") else None
    environment.prepare(EXTRAS.get(name, set()))
    commands, folder = commands_for(name, further)
    statuses = [environment.run(command, folder) for command in commands]
    return next(filter(None, statuses), 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run start.py again to carry on.")
    except (OSError, sqlite3.Error) as error:
        sys.exit("Could not set up in " + str(ROOT) + ": " + str(error))
