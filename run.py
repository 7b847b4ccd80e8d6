"""Starts Mazewick from a checkout, making a private environment for it first.

    python run.py [ARGUMENTS]    the game; arguments pass through to `mazewick`
    python run.py test [...]     the tests; arguments pass through to pytest
    python run.py build         a folder and an archive in dist/ that need no Python

This file keeps to syntax that Python 3.6 reads, so that an old Python can say what to install.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import List, Optional  # noqa: UP035

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SUPPORTED = ((3, 13), (3, 12), (3, 11))
# Arcade's pymunk has no wheel for it. Windows on ARM runs an x64 Python, which has them all.
_WINDOWS_ON_ARM = "win-arm64"
_VERSION_CHECK = (
    "import sys, sysconfig; "
    f"sys.exit(sys.version_info[:2] not in {SUPPORTED!r} or sysconfig.get_platform() == {_WINDOWS_ON_ARM!r})"
)
_MOST_TEST_WORKERS = 4

Command = List[str]  # noqa: UP006


class SetupError(Exception):
    pass


def is_supported(python: Command) -> bool:
    try:
        quiet = subprocess.DEVNULL
        return subprocess.call([*python, "-c", _VERSION_CHECK], stdin=quiet, stdout=quiet, stderr=quiet) == 0
    except OSError:
        return False


def find_python() -> Optional[Command]:  # noqa: UP045
    if sys.version_info[:2] in SUPPORTED and sysconfig.get_platform() != _WINDOWS_ON_ARM:
        return [sys.executable]
    candidates = []
    pyenv = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv"))
    for major, minor in SUPPORTED:
        version = f"{major}.{minor}"
        candidates += [["python" + version], ["py", "-" + version], ["py", "-V:" + version]]
        candidates += [[str(path)] for path in sorted(pyenv.glob(f"versions/{version}.*/bin/python"))]
    return next((python for python in [*candidates, ["python3"], ["python"]] if is_supported(python)), None)


def prepare(extra: str) -> str:
    """The environment's Python, with the project installed. It installs again only after pyproject.toml changes."""
    python = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(str(ROOT))).hexdigest()
    stamp = ENVIRONMENT / ("installed-" + (extra or "game"))
    if stamp.is_file() and stamp.read_text() == wanted and os.path.exists(python):
        return python
    if not is_supported([python]) or subprocess.call([python, "-c", "import pip"], stderr=subprocess.DEVNULL):
        make_environment()
    tell("Installing Mazewick's libraries. This happens once.")
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    # The game's own output may be JSON, so pip's goes to standard error.
    if subprocess.call([*install, f".[{extra}]" if extra else "."], cwd=str(ROOT), stdout=sys.stderr):
        raise SetupError(
            "pip could not install the libraries; its reason is above. Either the network is down, "
            "or a library is not made for this system."
        )
    for finished in (stamp, ENVIRONMENT / "installed-game"):
        finished.write_text(wanted)
    return python


def make_environment() -> None:
    base = find_python()
    if base is None and sysconfig.get_platform() == _WINDOWS_ON_ARM:
        raise SetupError(
            "pymunk, a library that Mazewick needs, is not made for Python on ARM64 Windows. Install Python 3.13 with "
            'the "Windows installer (64-bit)" from python.org, which Windows 11 on ARM can run, then run this again.'
        )
    if base is None:
        raise SetupError(
            "Mazewick needs Python 3.11, 3.12 or 3.13, and this is {}.{}. ".format(*sys.version_info)
            + "Install one of those from python.org, then run this again."
        )
    shutil.rmtree(str(ENVIRONMENT), ignore_errors=True)
    if subprocess.call([*base, "-m", "venv", str(ENVIRONMENT)], stdout=sys.stderr):
        raise SetupError(
            f"Python could not make {ENVIRONMENT}. Check that the folder can be written to; "
            "on Debian or Ubuntu, install python3-venv."
        )


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def main(arguments: Command) -> int:
    try:
        if arguments[:1] == ["test"]:
            workers = str(min(os.cpu_count() or 1, _MOST_TEST_WORKERS))
            return subprocess.call([prepare("test"), "-m", "pytest", "-n", workers, *arguments[1:]], cwd=str(ROOT))
        # -P: a folder called `game` where the player stands must not be taken for ours.
        if arguments[:1] == ["build"]:
            command = [prepare("build"), "-P", "-m", "game.packaging", *arguments[1:]]
        else:
            command = [prepare(""), "-P", "-m", "game", *arguments]
        if os.name != "nt":  # Become the game, so that a signal meant for it reaches it.
            os.execv(command[0], command)
        return subprocess.call(command)
    except (SetupError, OSError) as error:
        tell(f"run.py: {error}")
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
