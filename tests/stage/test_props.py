"""What things show of their state, their wiring and their movement."""

from itertools import pairwise
from xml.etree.ElementTree import parse

import pytest
from PIL import Image

from assets.source.canvas import IMAGES
from assets.source.samples import beacon, customs, ore
from game.folders import TILEMAPS
from game.levels import load_level
from game.rules.geometry import TICKS_PER_CELL
from game.rules.level import Link
from tests.support.staging import act, cell_pixels, dressed, frame, stage_of
from tests.support.tiled_maps import Maps, item, objects, properties

pytestmark = pytest.mark.display


def states(stage, name):
    from game.stage.looks import look_of

    return [look_of(piece).state(stage.world, piece) for piece in stage.world.board.named(name)]


def sprites(stage, name):
    return [state.sprite for state in states(stage, name)]


def gauges(stage, name):
    return [overlay.sprite for state in states(stage, name) for overlay in state.gauges]


def test_a_turret_warns_for_half_a_second_before_each_dart_and_never_while_off():
    stage, shown = stage_of(dressed("⊢....q\n@l...E", {"q": ("turret", {"facing": "left", "color": "blue"})})), []
    while not stage.world.darts:
        shown.append(tuple(state.name for state in states(stage, "turret")))
        act(stage, "1")
    assert shown[0] == ("ready", "off") and set(shown[-30:]) == {("warning", "off")}


def test_a_reversed_belt_is_drawn_the_way_that_it_runs():
    stage = stage_of(dressed("@l.bbE", {"b": ("conveyor", {"facing": "right", "color": "blue"})}))
    assert sprites(stage, "conveyor") == ["conveyor_right"] * 2
    act(stage, "12 right")
    assert sprites(stage, "conveyor") == ["conveyor_left"] * 2


def test_a_wired_trap_is_off_until_its_switch_is_on():
    stage = stage_of(dressed("@l.jE", {"j": ("trap", {"color": "blue"})}))
    assert sprites(stage, "trap") == ["trap_off"]
    act(stage, "12 right")
    assert sprites(stage, "trap") == ["trap_up"]


def test_a_timed_switch_and_its_gate_show_the_time_running_out():
    stage = stage_of(dressed("@q.GE", {"q": ("lever", {"color": "blue", "duration": 2})}))
    assert gauges(stage, "lever") == gauges(stage, "gate") == []
    act(stage, "12 right")
    assert gauges(stage, "lever") == gauges(stage, "gate") == ["dial_12"]
    act(stage, "60")
    assert gauges(stage, "lever") == gauges(stage, "gate") == ["dial_6"]
    act(stage, "60")
    assert gauges(stage, "lever") == gauges(stage, "gate") == []


def test_gates_and_exits_count_what_they_wait_for():
    legend = {"g": ("gate", {"color": "blue", "needs": "all"}), "X": ("exit", {"opens": "coins"})}
    stage = stage_of(dressed("@l$.llg$$$$$X", legend))
    act(stage, "24 right")
    assert gauges(stage, "gate") == ["lamps_1_3"]
    assert gauges(stage, "exit") == ["waits_for_coins", "tally_2"]


def test_each_colour_word_and_each_pair_of_portals_has_a_mark_of_its_own():
    legend = {
        **{mark: ("lever", {"color": word}) for mark, word in zip("abc", ("sun", "moon", "purple"), strict=True)},
        **{mark: ("gate", {"color": word}) for mark, word in zip("ABC", ("sun", "moon", "purple"), strict=True)},
        "d": "lever",
        "D": ("gate", {"switch": Link(4, 0, "lever")}),
        **{str(x): ("portal", {"to": Link(9 - x, 1, "portal")}) for x in range(10)},
    }
    stage = stage_of(dressed("@abcdABCDE\n0123456789", legend))
    levers, gates, portals = ([s.split("_")[-1] for s in sprites(stage, name)] for name in ("lever", "gate", "portal"))
    assert levers == gates and levers[2] == "purple"
    assert portals == portals[::-1]
    assert len({*levers, *portals}) == 9


def test_a_gate_does_not_tell_of_an_unseen_trigger():
    stage = stage_of(dressed("@qgE", {"q": ("trigger", {"color": "hush"}), "g": ("gate", {"color": "hush"})}))
    assert sprites(stage, "gate")[0] in ("gate_closed", "gate_closed_side")


def test_stretched_gates_and_doors_are_drawn_as_one():
    legend = {"g": ("gate", {"color": "blue", "fills": True}), "D": ("door", {"color": "red", "fills": True})}
    stage = stage_of(dressed("@lr......\n#ggg#DDD#\n........E", legend))
    assert sprites(stage, "gate") == [f"gate_closed_span_{ends}" for ends in ("10", "00", "01")]
    assert [len(state.marks) for state in states(stage, "door")] == [0, 1, 0]
    assert frame(stage).any()


def test_a_boulder_crosses_ice_at_an_even_pace():
    stage, places = stage_of(dressed("@O====..E")), []
    for tick in range(6 * TICKS_PER_CELL):
        act(stage, "1 right" if tick < 10 else "1")
        ((cell, index),) = stage.world.boulders.items()
        places.append(cell + stage.scene.effects.lag(index, cell)[0])
    strides = {round(after - before, 6) for before, after in pairwise(places)}
    assert strides == {0, round(1 / TICKS_PER_CELL, 6)} and places[-1] == 6


def test_a_bomb_glides_along_a_belt():
    from game.stage.drawing.effects import bomb_key

    stage, places = stage_of(dressed("@→→→→→..\n.......E", bombs=True)), []
    act(stage, "12 right, 1 bomb, 12 down")
    for _ in range(2 * TICKS_PER_CELL):
        act(stage, "1")
        ((cell, due),) = stage.world.bombs.items()
        places.append(cell + stage.scene.effects.lag(bomb_key(due), cell)[0])
    assert places == sorted(set(places)) and places[-1] - places[0] < 2


def test_torches_catch_as_the_hero_passes_and_follow_rewind_retry_and_its_undoing():
    stage = stage_of(dressed("@" + "....i" * 3 + "....E\n#####\ni", {"i": "torch"}, cold_torches=True))

    def burning():
        return [piece.x for piece in stage.world.board.named("torch") if not stage.scene.trail.is_cold(piece)]

    start, dark = stage.world.copy(), cell_pixels(stage, frame(stage), 5, 0).mean()
    assert burning() == []
    act(stage, "60 right")
    earlier = stage.world.copy()
    act(stage, "120 right")
    latest = stage.world.copy()
    assert burning() == [5, 10, 15]
    stage.jump_to(start)
    assert burning() == []
    stage.jump_to(latest, glide=True)
    assert burning() == [5, 10, 15]
    stage.jump_to(earlier, glide=True)
    assert burning() == [5]
    stage.jump_to(earlier)
    assert cell_pixels(stage, frame(stage), 5, 0).mean() > dark


def on_a_map(tmp_path, tileset, *things):
    maps = Maps(tmp_path)
    ends = (item(id=90, type="start", x=8, y=56), item(id=91, type="exit", x=8, y=8))
    source = f'<tileset firstgid="1" source="{TILEMAPS / "tilesets" / tileset}"/>'
    return load_level(maps.write(objects(*ends, *things), tilesets=source, width=12, height=7))


def test_a_designers_brazier_shows_its_tile_for_each_state(tmp_path):
    loaded = on_a_map(tmp_path, "beacon.tsx", item(id=1, gid=1, x=16, y=96, width=48, height=80))
    stage = stage_of(loaded)
    assert [(piece.x, piece.y) for piece in stage.world.board.named("brazier")] == [(2, 3)]

    def flame():
        return (cell_pixels(stage, frame(stage), 2, 1)[..., 0] > 220).mean()

    assert flame() == 0
    act(stage, "30 right")
    assert flame() > 0.1


def test_the_sample_customs_are_sound_and_shipped_as_drawn(tmp_path):
    tiles = [int(tile.get("id")) for tile in parse(TILEMAPS / "tilesets" / "customs.tsx").iterfind("tile")]
    things = [item(id=n, gid=tile + 1, x=16 * n, y=64, width=16, height=16) for n, tile in enumerate(tiles, 1)]
    gate = item(properties(color="sea"), id=50, type="gate", x=150, y=8)
    assert len(tiles) >= 6 and on_a_map(tmp_path, "customs.tsx", *things, gate).level.problems == ()
    for name, samples in (("customs", customs.samples()), ("beacon", beacon.samples()), ("ore", ore.samples())):
        with Image.open(IMAGES / "tiles" / f"{name}.png") as sheet:
            for row, sample in enumerate(samples):
                width, height = sample.frames[0].size
                assert sheet.crop((0, row * height, width, (row + 1) * height)).tobytes() == sample.frames[0].tobytes()


def test_fallen_floor_takes_the_brink_off_the_chasm_beside_it():
    stage = stage_of(dressed("_______\n@.~...E\n_______\n_______", daylight=True))
    before = cell_pixels(stage, frame(stage), 2, 2)
    act(stage, "55 right, 120")
    after = frame(stage)
    assert cell_pixels(stage, after, 2, 2)[:, 12:-12].std(axis=(0, 1)).max() < 2 < before.std(axis=(0, 1)).max()


@pytest.mark.parametrize("floor", [{"slippery": True}, {"carries": "up"}])
def test_a_custom_floor_that_hurts_is_not_drawn_as_a_harmless_one(floor):
    stage = stage_of(dressed("@.?E", {"?": ("custom", {**floor, "hurts": "hero"})}))
    assert sprites(stage, "custom") == ["custom_harmful"]
