"""Runs `mazewick` as a user does."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from game.error_log import UNFORESEEN
from tests.support.places import REPOSITORY


def assert_no_crash(output):
    """A failure shows the error log that the output names."""
    logs = [Path(name) for name in re.findall(f"{UNFORESEEN}.* are in (.*\\.log)", output)]
    details = [log.read_text(encoding="utf-8") for log in logs if log.is_file()]
    assert "Traceback" not in output and UNFORESEEN not in output, "\n".join([output, *details])


def mazewick(*arguments, **options):
    """The finished process. Whatever happens, it must not be a traceback."""
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    options = {"cwd": REPOSITORY, "timeout": 300, "stdin": subprocess.DEVNULL} | options
    # On Windows a pipe would get the system's code page.
    options["env"] = options.get("env", os.environ) | {"PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert_no_crash(done.stderr)
    return done


def mazewick_json(*arguments, status=0):
    done = mazewick(*arguments, "--json")
    assert done.returncode == status, done.stderr + done.stdout
    return json.loads(done.stdout)
