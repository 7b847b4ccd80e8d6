import os
import signal
import subprocess
import sys

from tests.support.command import mazewick
from tests.support.packs import PLAIN, write_pack

# Python runs this as it starts. A terminal sends Ctrl+C to the command and to all its children.
PRESS_CTRL_C = """
import os, signal, sys, time

if "--multiprocessing-fork" in sys.orig_argv and not os.path.exists(pressed := __file__ + ".pressed"):
    open(pressed, "w").close()
    if sys.platform == "win32":
        time.sleep(1)  # Until the parent listens again.
        os.kill(0, signal.CTRL_C_EVENT)
    else:
        os.killpg(0, signal.SIGINT)
    time.sleep(0.2)
"""


def test_ctrl_c_while_the_workers_start_is_quiet(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(PRESS_CTRL_C)
    pack = write_pack(tmp_path / "pack", {"a.tmx": PLAIN, "b.tmx": PLAIN}, levels=["a.tmx", "b.tmx"])
    alone = {"creationflags": subprocess.CREATE_NO_WINDOW} if sys.platform == "win32" else {"process_group": 0}
    if sys.platform != "win32":  # A test run that was started in the background hands on an ignored Ctrl+C.
        alone["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    done = mazewick("check", pack, env=os.environ | {"PYTHONPATH": str(tmp_path)}, **alone)
    # Windows cannot hold a Ctrl+C back, so one that falls while a worker is being started is missed.
    assert done.returncode in ((0, 130) if sys.platform == "win32" else (130,))
    assert [line for line in done.stderr.splitlines() if not line.startswith("Checked")] == []
