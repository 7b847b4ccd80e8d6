"""Opens the one window, and turns each way in which that can fail into one clear line.

Importing this module does not import Arcade. Call `load_arcade` or `open_window` before importing one that does.
"""

from __future__ import annotations

import gc
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from game.errors import MazewickError

if TYPE_CHECKING:
    import arcade

TITLE = "Mazewick"
DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (800, 600)
_FRAME = (16, 96)  # What the system may put around a window, at a display scale of 1.

_NO_DISPLAY = (
    "Mazewick needs a display and found none. Start it from a desktop, or put `xvfb-run -a` before the command."
)
_PACKAGES = " (Debian and Ubuntu: `apt install {}`)" if sys.platform.startswith("linux") else ""
_NO_OPENGL = "Mazewick needs OpenGL 3.3, which this display does not offer. Update the graphics driver" + (
    _PACKAGES.format("libglx-mesa0 libgl1-mesa-dri") + "."
)


def _explain(failure: Exception) -> str:
    # By name, because the modules that declare these exceptions may be the ones that failed to load.
    kind = type(failure).__name__
    detail = " ".join(str(failure).split())
    if kind == "NoSuchDisplayException":
        return _NO_DISPLAY
    if kind in ("NoOpenGLException", "NoSuchConfigException", "ContextException", "GLXInfoException"):
        return _NO_OPENGL
    if isinstance(failure, ImportError) and not isinstance(failure, ModuleNotFoundError):
        packages = _PACKAGES.format("libgl1 libx11-6 libfontconfig1")
        return f"Mazewick needs a system library for its graphics: {detail.rstrip('.')}. Install it{packages}."
    return f"Mazewick could not open a window with OpenGL 3.3 ({kind}: {detail}). Check the graphics driver."


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except MazewickError:
        raise
    except Exception as failure:  # Drivers and ctypes raise almost anything.
        raise MazewickError(_explain(failure)) from failure


@cache
def load_arcade() -> None:
    """Imports Arcade and the system libraries behind it, or says which one is missing."""
    with _explained():
        # Asking OpenGL for errors after every call is a large part of a frame.
        importlib.import_module("pyglet").options.debug_gl = False
        importlib.import_module("arcade")
        importlib.import_module("pyglet.font")
        # Arcade's own choice stretches the picture by the display's scale, which makes pixel art uneven at 125%.
        importlib.import_module("pyglet").options.dpi_scaling = "platform" if sys.platform == "darwin" else "real"
    # Modules live for ever, and walking through them would make each full collection a visible stutter.
    gc.freeze()


def open_window(
    size: tuple[int, int] | None = None, *, visible: bool = True, vsync: bool = True, resizable: bool = True
) -> arcade.Window:
    """With no size, a resizable window suits the screen."""
    load_arcade()
    from game.stage.system.private_names import GameWindow

    with _explained():
        screen = importlib.import_module("pyglet.display").get_display().get_default_screen()
        # macOS measures screens and new windows in points, which have the display's scale in them already.
        scale = 1 if sys.platform == "darwin" else screen.get_scale()
        size = size or (first_size(screen.width, screen.height, scale) if resizable else DEFAULT_SIZE)
        # Antialiasing doubles the frame time and opens seams between tiles.
        window = GameWindow(
            *size, TITLE, resizable=resizable, antialiasing=False, visible=visible, vsync=vsync and visible
        )
    if visible and resizable:
        window.set_minimum_size(min(size[0], SMALLEST_SIZE[0]), min(size[1], SMALLEST_SIZE[1]))
        if sys.platform == "win32":  # It would put the window lower at each start, whether it fits or not.
            window.set_location((screen.width - size[0]) // 2, (screen.height - size[1]) // 2)
    return window


def first_size(screen_width: int, screen_height: int, display_scale: float) -> tuple[int, int]:
    """The usual size at the display's scale, or as much of it as leaves room for a title bar and a task bar."""
    room = screen_width - _FRAME[0] * display_scale, screen_height - _FRAME[1] * display_scale
    factor = max(0.1, min(display_scale, room[0] / DEFAULT_SIZE[0], room[1] / DEFAULT_SIZE[1]))
    return round(DEFAULT_SIZE[0] * factor), round(DEFAULT_SIZE[1] * factor)


def display_scale(window: arcade.Window) -> float:
    """1.5 on a display that is set to 150%."""
    return float(window.dpi / (72 if sys.platform == "darwin" else 96))


def any_window() -> arcade.Window:
    """The open window, or a small hidden one: drawing into a picture needs only an OpenGL context."""
    load_arcade()
    import arcade

    try:
        return arcade.get_window()
    except RuntimeError:
        return open_window((64, 64), visible=False)
