import subprocess
import sys

from tests.support.places import REPOSITORY

INTERRUPT_AN_IMPORT = """
import runpy, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == "typer":
        raise KeyboardInterrupt

sys.addaudithook(interrupt)
runpy.run_module("game", run_name="__main__")
"""


def test_ctrl_c_while_starting_is_quiet():
    done = subprocess.run([sys.executable, "-c", INTERRUPT_AN_IMPORT, "--help"], capture_output=True, cwd=REPOSITORY)
    assert (done.returncode, done.stderr) == (130, b"")
