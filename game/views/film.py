"""Films a replay on the real play screen, as a GIF."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace

import arcade
import numpy as np
from PIL import Image

from game.rules import Replay
from game.rules.geometry import TICKS_PER_SECOND
from game.session.mission import Mission
from game.stage.camera import Camera
from game.stage.drawing.quads import Extent
from game.stage.system.window import open_window
from game.storage.profiles import open_profile
from game.storage.settings import Settings
from game.views.launch import new_app
from game.views.play.screen import PlayScreen
from game.views.play.sources import Script

SIZE = (800, 480)
_ZOOM = 2  # The interface has this scale too at that size, so a frame can be kept at half its size with no loss.
_KEPT_SIZE = (SIZE[0] // _ZOOM, SIZE[1] // _ZOOM)
_TICKS_A_FRAME = 3  # 50 ms: a GIF counts in hundredths of a second.
_COLORS = 255  # One more stands for "as in the frame before".
_PALETTE_SAMPLES = 16
_FLICKER = 10  # A pixel that changes by no more than this in any channel is kept, or torchlight would fill the file.
_SLACK = (8, 4)  # Cells that the hero may stray from the middle.
_LEAD = 0.7  # The share of the slack by which a pan goes past him.
_PAN = 0.2  # The share of the way that a pan covers in a tick.


class _SteadyCamera(Camera):
    """Stands still until the hero nears the edge, because a frame that scrolls takes twenty times the bytes."""

    _aim = (0.0, 0.0)

    def follow(self, x: float, y: float, ease: float = _PAN, frames: Sequence[Extent] = ()) -> None:
        strayed = x - self._aim[0], y - self._aim[1]
        if ease == 1:
            self._aim = x, y
        elif abs(strayed[0]) > _SLACK[0] or abs(strayed[1]) > _SLACK[1]:
            self._aim = x + strayed[0] * _LEAD, y + strayed[1] * _LEAD
        super().follow(*((x, y) if frames else self._aim), ease, frames)


def film(mission: Mission, replay: Replay, ticks: range) -> bytes:
    return _encode(list(_frames(mission, replay, ticks)))


def _frames(mission: Mission, replay: Replay, ticks: range) -> Iterator[Image.Image]:
    window = open_window(SIZE, vsync=False, resizable=False)
    settings = Settings(music_volume=0, effects_volume=0, ghost=False, shake=False, zoom=_ZOOM)
    app = new_app(window, open_profile(), settings)
    try:
        play = PlayScreen(app, replace(mission, seed=replay.seed, is_saved=False), Script(replay.inputs))
        play.stage.companion = None
        play.stage.camera = _SteadyCamera(mission.loaded.picture, SIZE, _ZOOM)
        play.attempt.add_assists(replay.assists)
        app.show(play)
        for tick in range(ticks.stop):
            if tick == ticks.start:
                play.stage.resize(*SIZE)  # Centres the hero.
            play.tick()
            if tick in ticks[::_TICKS_A_FRAME]:
                play.draw()
                # Not a fixed reduction: a dense display gives more pixels than the window's size.
                yield arcade.get_image().convert("RGB").resize(_KEPT_SIZE, Image.Resampling.BOX)
                window.flip()
                window.ctx.gc()
    finally:
        app.close()


def _encode(frames: list[Image.Image]) -> bytes:
    """One palette and no dithering, so that what stands still costs nothing."""
    samples = Image.fromarray(np.vstack([np.asarray(f) for f in frames[:: max(1, len(frames) // _PALETTE_SAMPLES)]]))
    palette = samples.quantize(_COLORS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    shown, pictures = np.asarray(frames[0], np.int16), []
    for frame in frames:
        pixels = np.asarray(frame, np.int16)
        shown = np.where((abs(pixels - shown) > _FLICKER).any(axis=2, keepdims=True), pixels, shown)
        picture = Image.fromarray(shown.astype(np.uint8)).quantize(palette=palette, dither=Image.Dither.NONE)
        pictures.append(picture.resize(SIZE, Image.Resampling.NEAREST))
    data = io.BytesIO()
    milliseconds = 1000 * _TICKS_A_FRAME // TICKS_PER_SECOND
    pictures[0].save(data, "GIF", save_all=True, append_images=pictures[1:], duration=milliseconds, loop=0)
    return data.getvalue()
