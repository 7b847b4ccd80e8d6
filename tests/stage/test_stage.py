import dataclasses

import numpy as np
import pytest

from game.rules import Event, EventKind, World
from game.rules.level import Link
from game.rules.sight import cone_cells
from tests.support.sound import EFFECT_FILES
from tests.support.staging import act, cell_pixels, dressed, frame, stage_of

pytestmark = pytest.mark.display

ROOM = """
    ###########
    #@........#
    #....#....#
    #........E#
    ###########
"""


def changed_cells(stage, one, other):
    level = stage.world.level
    cells = [(x, y) for x in range(level.width) for y in range(level.height)]
    return {cell for cell in cells if (cell_pixels(stage, one, *cell) != cell_pixels(stage, other, *cell)).any()}


def test_every_event_has_a_sound_and_an_effect(monkeypatch):
    stage, heard = stage_of(dressed(ROOM), size=(320, 240), shake=False), []
    monkeypatch.setattr("game.stage.system.audio.play", lambda name, distance: heard.append(name))
    for kind in EventKind:
        stage.jump_to(stage.world)
        stage.follow(stage.world, [Event(kind, *stage.world.board.centre(stage.world.hero.cell + 2))])
        with_effect = frame(stage)
        stage.scene.effects.clear()
        assert (with_effect != frame(stage)).any(), kind
    assert len(heard) == len(list(EventKind)) and set(heard) <= set(EFFECT_FILES)
    assert heard[:3] == ["step", "coin", "key"]


def test_every_class_is_drawn_in_every_state_without_touching_the_rules():
    legend = {"i": "torch", "s": "sign", "P": "portal", "e": "egg", "z": "spawner", "v": ("trap", {"period": 1})}
    legend["B"] = ("monster", {"health": 12})
    drawing = """
        #############
        #@l$*x~rRO_v#
        #pGI"%isPezT#
        #^+k.).<.B.t#
        #w.c.u...S.E#
        #############
    """
    loaded = dressed(drawing, legend, bombs=True, fire=True, cloak=True)
    stage, plain = stage_of(loaded), stage_of(loaded)
    for inputs in ("1 cloak, 1 bomb", *["15 right"] * 9, "1 fire=300, 3", "30 down", "200"):
        act(stage, inputs)
        act(plain, inputs)
        assert frame(stage).std() > 10
    assert stage.world.state_hash() == plain.world.state_hash()
    assert stage.world.counts().get("boulder", 0) == 0


def test_what_a_crate_hides_does_not_show():
    legend = {"h": ["crate", "secret_exit"]}
    plain, hiding = (frame(stage_of(dressed(f"@..{mark}.E", legend))) for mark in "xh")
    assert (plain == hiding).all()


def test_a_thing_inside_a_false_wall_does_not_show():
    legend = {"h": ["false_wall", "secret_exit"]}
    plain, hiding = (frame(stage_of(dressed(f"E@.{mark}#", legend))) for mark in "%h")
    assert (plain == hiding).all()


def test_a_cone_covers_exactly_the_cells_that_the_guard_sees(monkeypatch):
    stage = stage_of(dressed(ROOM.replace("#....#", "#>...#")))
    with_cone = frame(stage)
    monkeypatch.setattr("game.stage.figures.cones.Cones.draw", lambda *_: None)
    seen = {stage.world.board.xy(cell) for cell in cone_cells(stage.world, stage.world.actors[0])}
    assert len(seen) > 8
    assert changed_cells(stage, with_cone, frame(stage)) == seen


def test_a_boulder_glides():
    from game.stage import art

    stage = stage_of(dressed("@O.....E"))
    places = []
    for _ in range(22):
        act(stage, "1 right" if 1 in stage.world.boulders else "1")
        stage.scene.paint(stage.world, stage.camera.view, 1)
        places += [quad.x for _, quad in stage.scene.painter.standing if quad.texture.image == art.image("boulder")]
    assert places == sorted(places) and (places[0], places[-1]) == (24, 40)
    assert len(set(places)) > 5


def test_a_portal_that_leads_nowhere_is_dim():
    legend = {"P": ("portal", {"to": Link(7, 0)})}
    stages = [stage_of(dressed(f"@....P.{arrival}E", legend)) for arrival in ".O"]
    live, blocked = (cell_pixels(stage, frame(stage), 5, 0).mean() for stage in stages)
    assert blocked < live * 0.7


def test_shake_and_flash_can_be_turned_off():
    calm, lively = (stage_of(dressed("@^...E"), shake=on, flash=on) for on in (False, True))
    before, views = frame(calm), {calm: set(), lively: set()}
    for stage in (calm, lively):
        act(stage, "6 right")
        assert stage.hit_pause > 0
        for _ in range(4):
            act(stage, "1")
            views[stage].add(stage.camera.view)
    assert len(views[calm]) == 1 < len(views[lively])
    assert (frame(calm)[0, 0] == before[0, 0]).all()
    assert frame(lively)[0, 0, 0] > before[0, 0, 0] + 20


@pytest.mark.parametrize(("size", "zoom"), [((800, 600), 1), ((1283, 721), 3), ((1900, 1000), 5)])
def test_aim_and_cells_are_true_at_any_zoom(size, zoom):
    stage = stage_of(dressed(ROOM))
    stage.resize(*size)
    stage.options = dataclasses.replace(stage.options, zoom=zoom)
    x, y = stage.hero_on_screen
    assert [stage.aim(x + dx, y + dy) for dx, dy in ((90, 0), (50, 50), (0, 7), (-173, -100))] == [0, 45, 90, 210]
    assert stage.cell_at(x + 16 * zoom, y - 16 * zoom) == (2, 2)
    assert stage.cell_at(x - 32 * zoom, y) is None
    # The conversion agrees with the pixels: a ghost in a cell changes that cell and the one over it.
    before = frame(stage)
    stage.ghost = World(dressed(ROOM.replace("@", ".").replace("#........E", "#..@.....E")).level)
    assert changed_cells(stage, before, frame(stage)) == {(3, 2), (3, 3)}


def test_the_companion_walks_behind():
    from game.stage import art

    stage = stage_of(dressed(ROOM))
    stage.companion = art.texture("master_idle_down")
    act(stage, "72 right, 60")
    with_companion = frame(stage)
    stage.companion = None
    assert {x for x, _ in changed_cells(stage, with_companion, frame(stage))} <= {5, 6, 7}
    assert (6, 1) in changed_cells(stage, with_companion, frame(stage))


def test_the_companion_keeps_up_after_the_hero_doubles_back():
    from game.stage import art

    stage = stage_of(dressed("E@" + "." * 12))
    stage.companion = art.texture("master_idle_down")
    act(stage, "8 right, 8 left, " * 4 + "96 right")
    with_companion = frame(stage)
    stage.companion = None
    assert {x for x, _ in changed_cells(stage, with_companion, frame(stage))} <= {7, 8, 9}


def test_the_companion_does_not_start_in_a_wall():
    from game.stage import art

    stage = stage_of(dressed(ROOM))
    alone, stage.companion = frame(stage), art.texture("coin")
    assert {x for x, _ in changed_cells(stage, alone, frame(stage))} == {2}


def test_a_miniature_has_no_blended_colours():
    from game.stage import art
    from game.stage.drawing.painter import INK
    from game.stage.figures.companion import miniature

    def colours(image):
        return {colour for _, colour in image.getcolors() if colour[3]}

    large = art.image("master_idle_down")
    assert max(miniature(large).size) <= 17
    assert colours(miniature(large)) <= colours(large) | {INK}


def test_a_shadow_lies_at_the_feet(monkeypatch):
    stage = stage_of(dressed(ROOM.replace("#....#", "#.$..#")))
    shaded = frame(stage)
    monkeypatch.setattr("game.stage.looks.pickups.PickupLook.has_shadow", False)
    rows = cell_pixels(stage, shaded != frame(stage_of(stage.loaded)), 2, 2).any(axis=(1, 2))
    assert rows.any() and not rows[: len(rows) * 2 // 3].any()


def test_the_hero_looks_over_the_bush_that_hides_him():
    stages = [stage_of(dressed(f"....\n@{mark}.E")) for mark in '."']
    for stage in stages:
        act(stage, "12 right, 60")
    in_the_open, hidden = (cell_pixels(stage, frame(stage), 1, 0)[..., 2] > 170 for stage in stages)
    assert hidden.sum() > in_the_open.sum() * 1.5


def test_what_is_taken_or_killed_is_seen_to_go():
    from game.stage import art

    def flying(name):
        stage.scene.paint(stage.world, stage.camera.view, 1)
        frames = [art.image(name, index) for index in range(len(art.entries()[name].durations))]
        return any(quad.texture.image in frames for quad in stage.scene.painter.glow)

    stage = stage_of(
        dressed("E@k._<", {"<": ("monster", {"mind": "guard", "health": 1, "facing": "right"})}, fire=True)
    )
    act(stage, "12 right")
    assert flying("key_gold") and not flying("guard_idle_right")
    act(stage, "1 fire=0, 20")
    assert not stage.world.actors and flying("guard_idle_right")
    act(stage, "60")
    assert not flying("key_gold")


def test_the_dark_keeps_the_hero_in_the_middle_at_a_maps_edge():
    lit, dark = (stage_of(dressed("@" + "." * 40 + "E", dark=dark)) for dark in (False, True))
    assert lit.hero_on_screen[0] < 100
    assert dark.hero_on_screen[0] == pytest.approx(320, abs=3)


def test_a_maze_gets_torches_on_its_walls_unless_it_is_dark():
    def lights(**properties):
        loaded = dressed(ROOM, **properties)
        maze = stage_of(dataclasses.replace(loaded, path=loaded.path.with_suffix(".properties")))
        return changed_cells(maze, frame(maze), frame(stage_of(loaded)))

    assert (4, 0) in lights()
    assert not lights(dark=True)


def test_torchlight_goes_through_a_door_once_it_is_open():
    loaded = dressed("##########\n#E.@ki|..#\n##########", {"i": "torch", "|": "door"})
    used, fresh = stage_of(loaded, flash=False), stage_of(loaded, flash=False)
    frame(used)
    for stage in (used, fresh):
        act(stage, "36 right, 90")
    assert used.world.board.xy(used.world.hero.cell) == (6, 1)
    assert (frame(used) == frame(fresh)).all()


def test_a_rewind_turns_the_picture_blue():
    stage = stage_of(dressed(ROOM, place="mines"))
    forwards, stage.rewinding = cell_pixels(stage, frame(stage), 3, 1).mean(axis=(0, 1)), 20
    backwards = cell_pixels(stage, frame(stage), 3, 1).mean(axis=(0, 1))
    assert forwards[0] > forwards[2] and backwards[0] < backwards[2]


def test_a_retry_with_another_seed_looks_like_a_fresh_stage():
    legend = {"s": ("scatter", {"crates": 6}, 8, 2)}
    loaded = dressed("@.........E\n...s.......\n...........", legend, bombs=True)
    used, fresh = stage_of(loaded, seed=1), stage_of(loaded, seed=2)
    act(used, "40 right, 1 bomb, 62 left")
    frame(used)
    used.jump_to(World(loaded.level, 2))
    fresh.scene.effects.now = used.scene.effects.now
    assert (frame(used) == frame(fresh)).all()


def test_light_is_warm_and_shade_is_cool_but_readable():
    stage = stage_of(dressed("@.........E"))
    pixels = frame(stage)
    near, far = (cell_pixels(stage, pixels, x, 0).mean(axis=(0, 1)) for x in (1, 8))
    assert near[0] / near[2] > far[0] / far[2] * 1.15
    assert far.mean() > 70


def test_the_dark_shows_what_is_lit_and_in_sight_and_remembers():
    drawing = """
        ########################
        #@.m..................E#
        #.######################
        #..i.#
        ######
    """
    stage = stage_of(dressed(drawing, {"i": "torch"}, dark=True), size=(900, 400), zoom=2)

    def brightness(x, y):
        return cell_pixels(stage, frame(stage), x, y).mean()

    lit = brightness(2, 1)
    assert lit > 80 and max(brightness(12, 1), brightness(4, 3)) < 15
    act(stage, "200 right")
    assert 25 < brightness(2, 1) < lit * 0.6
    assert brightness(4, 3) < 15 and not stage.explored.seen(4, 3)
    with_monster = frame(stage)
    stage.world.actors = []
    assert np.array_equal(with_monster, frame(stage))


@pytest.mark.parametrize(("music", "tune"), [("", "mines"), ("../sounds/coin", "mines"), ("Tower", "Tower")])
def test_music_falls_back_to_the_place(monkeypatch, tmp_path, music, tune):
    for name in ("music/tower.wav", "sounds/coin.wav"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    monkeypatch.setattr("game.stage.system.audio.MUSIC", tmp_path / "music")
    assert stage_of(dressed(ROOM, place="mines", music=music)).music == tune
