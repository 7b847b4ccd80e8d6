"""Runs `mazewick` as a user does."""

import json
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]


def mazewick(*arguments, **options):
    """The finished process. Whatever happens, it must not be a traceback."""
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    options = {"cwd": REPOSITORY, "timeout": 300, "stdin": subprocess.DEVNULL} | options
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def mazewick_json(*arguments, status=0):
    done = mazewick(*arguments, "--json")
    assert done.returncode == status, done.stderr + done.stdout
    return json.loads(done.stdout)
