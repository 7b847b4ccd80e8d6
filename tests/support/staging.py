"""Puts levels drawn as text on a stage, and reads back what it draws."""

from pathlib import Path

import numpy as np

from game.levels.mazes.scenery import dressed_picture
from game.levels.picture import LoadedLevel
from game.rules import World, each_tick, step
from game.stage.system.window import any_window
from tests.support.ascii_level import ascii_level, inputs_of


def dressed(drawing, legend=None, place="cellars", **properties):
    level = ascii_level(drawing, legend, **properties)
    return LoadedLevel(level, dressed_picture(level, place), Path("drawn.tmx"), ())


def stage_of(loaded, seed=0, size=(640, 480), **options):
    any_window()
    from game.stage.stage import Stage, StageOptions

    stage = Stage(loaded, World(loaded.level, seed), StageOptions(**options))
    stage.resize(*size)
    return stage


def act(stage, inputs):
    """Plays inputs whose lines may be parted by commas."""
    for buttons in each_tick(inputs_of(inputs)):
        stage.follow(stage.world, step(stage.world, buttons))


def frame(stage):
    """What it draws in a window of its size, as [y, x, rgb] with y down."""
    from game.stage.drawing.surface import BLACK, Surface

    window = Surface(*stage.camera.window)
    with window.drawing(BLACK):
        stage.draw()
    return np.asarray(window.read()).astype(int)


def painted(loaded):
    """What `render --as-painted` draws, as an array."""
    any_window()
    from game.stage.pictures.poster import as_painted

    return np.asarray(as_painted(loaded)).astype(int)


def cell_pixels(stage, pixels, x, y):
    (left, top), (right, bottom) = stage.to_screen(x, y), stage.to_screen(x + 1, y + 1)
    return pixels[round(len(pixels) - top) : round(len(pixels) - bottom), round(left) : round(right)]
