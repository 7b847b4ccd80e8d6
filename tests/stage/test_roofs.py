"""A roof gives nothing away until the hero is under it, and a false wall opens as he walks in."""

import dataclasses

import numpy as np
import pytest

from game.folders import TILEMAPS
from game.frame_jobs import finish
from game.levels import load_level
from game.levels.picture import TileLayer
from game.rules import Event, EventKind, World
from game.rules.geometry import Cell
from game.rules.traits import Conceals
from tests.support.ascii_level import ascii_level
from tests.support.staging import act, cell_pixels, dressed, frame, stage_of
from tests.support.tiled_maps import FLOOR, WALL, Maps, item, layer, objects

pytestmark = pytest.mark.display

CELLAR = """
    ############
    #E.@.k.....#
    ###%########
    #Q....#Z...#
    #.....#....#
    ############
"""
ROOFS = {"Q": ("roof", {}, 5, 2), "Z": ("roof", {}, 4, 2), "i": "torch", "s": ("sign", {"text": "Psst"}), "P": "portal"}
FULL = CELLAR.replace("#Q....#", "#QS$iO#").replace("#.....#", "#>_s^w#")
SHIPPED = ("story/rise-and-shine", "story/faster-than-fire", "starter/first")


def cellar(drawing=CELLAR, **properties):
    return stage_of(dressed(drawing, ROOFS, **properties), size=(420, 260), zoom=2)


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr("game.stage.system.audio.play", lambda name, distance: sounds.append(name))
    return sounds


def thumbnail(loaded):
    from game.stage.pictures.thumbnails import thumbnail_of_steps

    return finish(thumbnail_of_steps(loaded, (144, 80)))


def same_backdrop(drawing, **properties):
    """Floors are varied by a hash of the whole terrain, so the part outside the roof is given the same ones."""
    stage, model = dressed(drawing, ROOFS, **properties), dressed(CELLAR, ROOFS)
    return stage_of(dataclasses.replace(stage, picture=model.picture), size=(420, 260), zoom=2)


@pytest.mark.parametrize("dark", [False, True])
def test_what_is_under_a_roof_is_not_seen_heard_or_mapped(heard, dark):
    empty, full = (same_backdrop(drawing, dark=dark, bombs=True) for drawing in (CELLAR, FULL))
    for inputs in ("1", "30 right", "20"):  # The key opens the secret exit, which is news.
        sounds = []
        for stage in (empty, full):
            heard.clear()
            act(stage, inputs)
            sounds.append(list(heard))
        assert sounds[0] == sounds[1]
        assert (frame(empty) == frame(full)).all()
    assert not full.world.flags(full.world.board.named("secret_exit")[0].cell) & Cell.BARRED
    assert empty.explored_map() == full.explored_map()
    assert thumbnail(empty.loaded) == thumbnail(full.loaded)


def test_a_ghost_a_bomb_and_an_event_under_a_roof_do_not_show(heard):
    stage = cellar()
    before, board = frame(stage), stage.world.board
    stage.ghost = World(ascii_level(CELLAR.replace("@", ".").replace("#.....#", "#..@..#"), ROOFS))
    stage.world.bombs = {board.cell(4, 4): 100}
    stage.scene.effects.now -= 1
    stage.follow(stage.world, [Event(EventKind.BLAST, *board.centre(board.cell(3, 4)))])
    assert heard == [] and (frame(stage) == before).all()


def test_with_no_tiles_it_is_rock_with_no_outline():
    stage = cellar()
    pixels = frame(stage)
    for x in range(12):
        for y in (3, 4, 5):
            cell = cell_pixels(stage, pixels, x, y)
            assert cell.max() < 90 and cell.std(axis=(0, 1)).max() < 8, (x, y)


def test_it_lifts_softly_with_one_chime_and_only_touching_roofs_lift_with_it(heard):
    stage = stage_of(
        dressed(CELLAR.replace("#Q....#", "#A.B..#"), ROOFS | {"A": ("roof", {}, 2, 2), "B": ("roof", {}, 3, 2)})
    )
    brightness = []
    for _ in range(10):
        brightness.append(cell_pixels(stage, frame(stage), 1, 4).mean())
        act(stage, "4 down")
    assert np.diff(brightness)[2:7].min() > 0 and np.diff(brightness).max() < (brightness[-1] - brightness[0]) / 3
    assert brightness[-1] > 2 * brightness[0]
    assert not stage.hides(1, 4) and stage.hides(8, 4)
    act(stage, "36 up, 36 down")
    assert heard.count("room_found") == 1 and not stage.hides(1, 4)


def test_a_rewind_hides_only_what_was_found_later_and_a_retry_all(heard):
    stage, fresh = cellar(), cellar()
    start = stage.world.copy()
    act(stage, "30 down, 30 up")
    found = stage.world.copy()
    act(stage, "10")
    stage.jump_to(found, glide=True)
    assert not stage.hides(3, 3)
    for _ in range(20):
        stage.jump_to(start.copy(), glide=True)
    assert stage.hides(3, 3)
    act(stage, "30 down")
    assert heard.count("room_found") == 2
    frame(stage)
    stage.jump_to(start)
    fresh.scene.effects.now = stage.scene.effects.now
    assert (frame(stage) == frame(fresh)).all() and stage.explored_map() == fresh.explored_map()


def test_a_hero_who_starts_under_one_hears_no_chime(heard):
    stage = cellar(CELLAR.replace("@", ".").replace("#.....#", "#..@..#"))
    act(stage, "5")
    assert not stage.hides(1, 3) and heard == []


def test_a_false_wall_opens_only_where_he_has_walked():
    stage = stage_of(dressed("#########\n#E@%%%%.#\n#########\n#########"))
    floor = cell_pixels(stage, frame(stage), 7, 1).mean()
    act(stage, "24 right, 24 left, 20")
    assert [bool(stage.scene.veil.opened[1, x]) for x in range(3, 7)] == [True, True, False, False]
    assert cell_pixels(stage, frame(stage), 4, 1).mean() > 0.85 * floor > cell_pixels(stage, frame(stage), 6, 1).mean()


def test_the_designer_sees_everything():
    from game.stage.pictures.poster import overview

    stage = cellar(FULL)
    bare = dressed(FULL.replace("Q", ".").replace("Z", "."), ROOFS)
    assert overview(stage.loaded, stage.world) == overview(bare, World(bare.level))
    hidden = frame(stage)
    stage.show_everything(True)
    assert (frame(stage) == frame(stage_of(bare, size=(420, 260), zoom=2))).all()
    stage.show_everything(False)
    assert (frame(stage) == hidden).all()


def own_map(folder, under, roof):
    """Two rooms in a designer's own tiles. The right one has `under` for a floor, and is roofed."""
    ground = [[WALL] * 8, *([WALL, FLOOR, FLOOR, FLOOR, under, under, under, WALL] for _ in range(2)), [WALL] * 8]
    things = item(type="start", x=56, y=24), item(type="exit", x=24, y=40), item(type="coin", x=88, y=24)
    return load_level(Maps(folder).write(layer(ground), roof, objects(*things), width=8, height=4))


def test_among_a_designers_own_walls_it_looks_like_those(tmp_path):
    stage = stage_of(own_map(tmp_path, FLOOR, objects(item(type="roof", x=64, y=16, width=48, height=32))))
    walled = stage_of(own_map(tmp_path, WALL, ""))
    walled.world.remove(walled.world.board.named("coin")[0])
    assert (frame(stage) == frame(walled)).all()


def test_a_layers_tiles_are_its_picture_whatever_their_own_class(tmp_path):
    tiles = [[0] * 8, *([0, 0, 0, 0, WALL, WALL, WALL, 0] for _ in range(2)), [0] * 8]
    roofed, open_ = own_map(tmp_path, FLOOR, layer(tiles, **{"class": "roof"})), own_map(tmp_path, FLOOR, "")
    assert roofed.level.fingerprint == open_.level.fingerprint and roofed.level.problems == ()
    stages = stage, plain, walled = stage_of(roofed), stage_of(open_), stage_of(own_map(tmp_path, WALL, ""))
    walled.world.remove(walled.world.board.named("coin")[0])
    assert (frame(stage) == frame(walled)).all()
    for one in stages[:2]:
        act(one, "14 right, 60")
    assert (frame(stage) == frame(plain)).all()


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_room_looks_the_same_with_all_that_is_under_its_roof_taken_out(name):
    loaded = load_level(TILEMAPS / f"{name}.tmx")
    level, roofed = loaded.level, np.zeros((loaded.level.height, loaded.level.width), bool)
    for thing in level.things:
        roofed[thing.y, thing.x] |= thing.has(Conceals)
    inside = [t for t in level.things if roofed[t.y, t.x] and not t.has(Conceals)]
    layers = tuple(
        dataclasses.replace(one, gids=np.where(roofed, np.uint32(0), one.gids)) if isinstance(one, TileLayer) else one
        for one in loaded.picture.layers
    )
    gutted = dataclasses.replace(loaded, picture=dataclasses.replace(loaded.picture, layers=layers))
    real, emptied = (stage_of(one, size=(level.width * 16, level.height * 16), zoom=1) for one in (loaded, gutted))
    for piece in emptied.world.board.pieces:
        if roofed[piece.y, piece.x] and not piece.has(Conceals):
            emptied.world.remove(piece)
    emptied.world.actors = [
        actor for actor in emptied.world.actors if not roofed[emptied.world.board.xy(actor.cell)[::-1]]
    ]
    assert inside and (frame(real) == frame(emptied)).all()
    real.show_everything(True)
    assert (frame(real) != frame(emptied)).any()
