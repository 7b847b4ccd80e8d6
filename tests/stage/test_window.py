import os
import sys

import pytest

from game.errors import MazewickError
from game.stage.system import window
from tests.support.command import mazewick


def test_a_missing_library_is_named(monkeypatch):
    def fail(name):
        raise ImportError('Library "GL" not found.')

    monkeypatch.setattr(window.importlib, "import_module", fail)
    with pytest.raises(MazewickError, match=r'system library.*"GL" not found\. Install it'):
        window.load_arcade.__wrapped__()


# Only X11 and Mesa can be told to fail from the environment.
if sys.platform == "linux":

    @pytest.mark.display
    @pytest.mark.parametrize(
        ("setting", "words"),
        [({"DISPLAY": ""}, "needs a display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "needs OpenGL 3.3")],
    )
    def test_no_display_or_an_old_driver_is_one_line(tmp_path, setting, words):
        (maze := tmp_path / "small.properties").write_text("0,0=1\n2,0=2\n")
        done = mazewick("render", maze, "-o", tmp_path / "out.png", env=os.environ | setting)
        assert done.returncode == 2
        assert words in done.stderr and len(done.stderr.strip().splitlines()) == 1
