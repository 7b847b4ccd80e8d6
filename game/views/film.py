"""Films a replay on the real play screen, as a GIF. Importing this module does not import Arcade."""

import io
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL import Image

from game.rules import Replay
from game.rules.geometry import TICKS_PER_SECOND
from game.stage.window import open_window
from game.storage.profiles import open_profile
from game.storage.settings import Settings
from game.views.play.mission import Mission

SIZE = (800, 480)
_ZOOM = 2  # The interface has this scale too at that size, so a frame can be kept at half its size with no loss.
_TICKS_A_FRAME = 3  # 50 ms: a GIF counts in hundredths of a second.
_COLORS = 255  # One more stands for "as in the frame before".
_PALETTE_SAMPLES = 16
_FLICKER = 10  # A pixel that changes by no more than this in any channel is kept, or torchlight would fill the file.


def film(mission: Mission, replay: Replay, ticks: range) -> bytes:
    return _encode(list(_frames(mission, replay, ticks)))


def _frames(mission: Mission, replay: Replay, ticks: range) -> Iterator[Image.Image]:
    window = open_window(SIZE, vsync=False, resizable=False)
    import arcade

    from game.views.app import App
    from game.views.play.screen import PlayScreen
    from game.views.play.sources import Script

    settings = Settings(music_volume=0, effects_volume=0, ghost=False, shake=False, zoom=_ZOOM)
    app = App(window, open_profile(), settings)
    try:
        play = PlayScreen(app, replace(mission, seed=replay.seed, is_saved=False), Script(replay.inputs))
        play.stage.companion = None
        play.attempt.add_assists(replay.assists)
        app.show(play)
        for tick in range(ticks.stop):
            play.tick()
            if tick in ticks[::_TICKS_A_FRAME]:
                play.draw()
                yield arcade.get_image().convert("RGB").reduce(_ZOOM)
                window.flip()
                window.ctx.gc()
    finally:
        app.close()


def _encode(frames: list[Image.Image]) -> bytes:
    """One palette and no dithering, so that what stands still costs nothing."""
    samples = Image.fromarray(np.vstack(frames[:: max(1, len(frames) // _PALETTE_SAMPLES)]))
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
