"""Runs the game with no console. Why it failed, which a console would show, goes into a message box."""

import ctypes
import io
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, suppress

from game.error_log import UNFORESEEN

BOX_TITLE = "Mazewick had a problem"
_MOST_LINES = 12
_ERROR_ICON_IN_FRONT = 0x10010
_ALERT = ("-e", "on run texts", "-e", "display alert (item 1 of texts) message (item 2 of texts)", "-e", "end run")


def run_windowed(main: Callable[[], None]) -> None:
    if sys.argv[1:] and os.path.isabs(sys.argv[1]):  # A file was dropped on the program.
        sys.argv[1:] = ["play", sys.argv[1]]
    said, failed = io.StringIO(), False
    try:
        with redirect_stderr(said):
            main()
    except SystemExit as ended:
        failed = bool(ended.code)
        raise
    finally:
        if sys.stderr:
            print(said.getvalue(), end="", file=sys.stderr, flush=True)
        lines = [line for line in said.getvalue().splitlines() if failed or line.startswith(UNFORESEEN)]
        if lines:
            show_message("\n".join(line.removeprefix("mazewick: ") for line in lines[-_MOST_LINES:]))


def show_message(text: str) -> None:
    """By the system's own means, since the game's window may be what failed."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, BOX_TITLE, _ERROR_ICON_IN_FRONT)
    else:
        text = f" {text}" if text.startswith("-") else text
        commands = (
            ("osascript", *_ALERT, BOX_TITLE, text),
            ("zenity", "--error", "--no-markup", "--title", BOX_TITLE, "--text", text),
            ("kdialog", "--title", BOX_TITLE, "--error", text.replace("<", "‹")),  # It would read markup.
            ("xmessage", "-center", "-title", BOX_TITLE, "-default", "okay", text),
        )
        # The system's programs must not load the build's libraries.
        environment = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        if command := next((command for command in commands if shutil.which(command[0])), None):
            with suppress(OSError, ValueError):
                subprocess.run(command, env=environment, stderr=subprocess.DEVNULL, check=False)
