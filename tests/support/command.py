"""Runs `mazewick` as a user does."""

import json
import os
import subprocess
import sys

from tests.support.places import REPOSITORY


def mazewick(*arguments, **options):
    """The finished process. Whatever happens, it must not be a traceback."""
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    options = {"cwd": REPOSITORY, "timeout": 300, "stdin": subprocess.DEVNULL} | options
    # On Windows a pipe would get the system's code page.
    options["env"] = options.get("env", os.environ) | {"PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def mazewick_json(*arguments, status=0):
    done = mazewick(*arguments, "--json")
    assert done.returncode == status, done.stderr + done.stdout
    return json.loads(done.stdout)
