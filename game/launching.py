"""How another program, such as Tiled, can start this copy of the game."""

import sys
import sysconfig
from pathlib import Path

# In a build. Windows and macOS would take `mazewick` and `Mazewick` for one file.
WINDOWED_PROGRAM, COMMAND_LINE_PROGRAM = "Mazewick", "mazewick-cli"


def launcher() -> tuple[str, ...]:
    """The program, by its whole path, and any first arguments. A program started from Finder has almost no PATH."""
    python = Path(sys.executable)
    if getattr(sys, "frozen", False):
        return (str(python.with_name(COMMAND_LINE_PROGRAM + python.suffix)),)
    script = Path(sysconfig.get_path("scripts"), "mazewick.exe" if sys.platform == "win32" else "mazewick")
    if script.is_file():
        return (str(script),)
    run = Path(__file__).resolve().parents[1] / "run.py"
    if run.with_name("pyproject.toml").is_file():  # A checkout that is not installed.
        return str(python), str(run)
    return str(python), "-P", "-m", "game"
