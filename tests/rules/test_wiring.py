import pytest

from game.rules.geometry import Cell
from game.rules.level import Link
from game.rules.wiring import TICK
from tests.support.ascii_level import ascii_world, cell_of, play

BLUE = {"color": "blue"}


def is_barred(world, x):
    return bool(world.flags(x) & Cell.BARRED)


@pytest.mark.parametrize(("needs", "opens_after"), [("any", 1), (2, 2), ("all", 3), ("All ", 3), ("2", 2)])
@pytest.mark.parametrize("inverted", [False, True])
def test_a_gate_needs_so_many_switches(needs, opens_after, inverted):
    world = ascii_world("@ttt.?E", {"?": ("gate", {**BLUE, "needs": needs, "inverted": inverted})})
    for pressed in (1, 2, 3):
        play(world, "12 right")
        assert is_barred(world, 5) == ((pressed < opens_after) != inverted)


@pytest.mark.parametrize(("kind", "goes_off"), [("lever", 66), ("trigger", 66), ("plate", 78)])
def test_a_timed_switch_ticks_and_goes_off(kind, goes_off):
    world = ascii_world("@?..GE", {"?": (kind, {**BLUE, "duration": 1})})
    events = play(world, f"24 right, {goes_off - 25}")
    assert not is_barred(world, 4) and events.count(TICK) == 6
    play(world, "1")
    assert is_barred(world, 4) and not world.lapses


def test_a_timed_plate_holds_while_it_is_pressed_again():
    world = ascii_world("@?..GE", {"?": ("plate", {**BLUE, "duration": 0.5})})
    play(world, "24 right, 12 left, 200")
    assert not is_barred(world, 4)


def test_a_timed_lever_that_is_pulled_back_forgets_its_time():
    world = ascii_world("@?..GE", {"?": ("lever", {**BLUE, "duration": 5})})
    play(world, "24 right, 12 left")
    assert is_barred(world, 4) and not world.lapses


@pytest.mark.parametrize(
    ("inputs", "drawing"), [("13 right", "@.ΨGE"), ("1 fire=0, 20", "@_ΨGE"), ("1 fire=350, 20", "@_ΨGE")]
)
def test_a_brazier_is_lit_and_burns_out(inputs, drawing):
    world = ascii_world(drawing, {"Ψ": ("brazier", {**BLUE, "duration": 1})}, fire=True)
    play(world, inputs)
    assert not is_barred(world, 3)
    play(world, "60")
    assert is_barred(world, 3)


def test_a_bolt_lights_nothing_behind_a_wall():
    world = ascii_world("@#ΨGE", fire=True)
    play(world, "1 fire=0, 30")
    assert not world.on


@pytest.mark.parametrize("switch", [("brazier", {**BLUE, "lit": True}), [("plate", BLUE), "boulder"]])
def test_what_waits_for_a_switch_to_go_off_does_not_begin_before_it_has_come_on(switch):
    world = ascii_world("s@?E", {"?": switch, "s": ("spawner", {**BLUE, "inverted": True})})
    play(world, "30")
    assert not world.actors


@pytest.mark.parametrize(("drawing", "hits"), [("@.?.E", 0), ("@l?.E", 1)])
def test_a_wired_trap_works_while_its_switch_is_on(drawing, hits):
    world = ascii_world(drawing, {"?": ("trap", BLUE)})
    play(world, "60 right")
    assert world.hits == hits


def test_a_wired_turret_fires_while_its_switch_is_on():
    world = ascii_world("?.l@E", {"?": ("turret", {**BLUE, "facing": "right", "period": 1})})
    play(world, "130")
    assert not world.hits
    play(world, "12 left, 60")
    assert world.hits == 1


@pytest.mark.parametrize(
    ("drawing", "properties", "outcome"),
    [
        ("@l?", {"opens": "switch", **BLUE}, "won"),
        ("@.?l", {"opens": "switch", **BLUE}, "playing"),
        ("k@l?", {"opens": "switch", **BLUE}, "won"),
        ("k@l?", BLUE, "playing"),
        ("@kl?", BLUE, "won"),
        ("@k?l", BLUE, "playing"),
        ("@.?", {"opens": "switch"}, "playing"),
        ("@$$?", {"opens": "coins"}, "won"),
        ("$@$?", {"opens": "coins"}, "playing"),
    ],
)
def test_what_opens_an_exit(drawing, properties, outcome):
    world = ascii_world(drawing, {"?": ("exit", properties)})
    play(world, "60 right")
    assert world.outcome == outcome


def test_a_filled_door_takes_one_key_and_a_filled_lever_is_one_switch():
    legend = {
        "D": ("door", {"color": "red", "fills": True}, 1, 2),
        "L": ("lever", {**BLUE, "fills": True}, 2, 2),
        "A": ("gate", {**BLUE, "needs": "all", "fills": True}, 1, 2),
        "2": ("gate", {**BLUE, "needs": 2}),
    }
    world = ascii_world("@rrDL.A.2E\n........##", legend)
    play(world, "120 right")
    assert (cell_of(world), world.hero.keys, world.counts()["gate"]) == ((7, 0), ("red",), 3)
    assert "door" not in world.counts() and not is_barred(world, world.board.cell(6, 1))


def test_a_link_to_a_filled_plate_hears_all_of_it():
    legend = {"P": ("plate", {"fills": True}, 2, 1), "?": ("gate", {"switch": Link(1, 0)})}
    world = ascii_world("@P.?E", legend)
    play(world, "60 right")
    assert world.outcome == "won"


def test_a_gate_waits_for_a_bomb():
    world = ascii_world("@pG....E", bombs=True)
    play(world, "24 right, 1 bomb, 40 right")
    assert not is_barred(world, 2)
    play(world, "25")
    assert is_barred(world, 2)


def test_a_boulder_plugs_a_spawner_and_cleared_waits_for_its_last_turn():
    legend = {"s": ("spawner", {"delay": 1, "count": 2, "period": 1}), "C": ("exit", {"opens": "cleared"})}
    world = ascii_world("C@Os", legend)
    play(world, "20 right, 99")
    assert is_barred(world, 0) and not world.born
    play(world, "1")
    assert not is_barred(world, 0) and not world.born


def test_cleared_does_not_wait_for_a_spawner_that_has_not_begun():
    world = ascii_world("C@l.s", {"s": ("spawner", {**BLUE, "delay": 9}), "C": ("exit", {"opens": "cleared"})})
    assert not is_barred(world, 0)
    play(world, "12 right")
    assert is_barred(world, 0)


@pytest.mark.parametrize(
    ("power", "inputs", "event"), [("bombs", "bomb", "bomb"), ("fire", "fire=0", "fire"), ("cloak", "cloak", "cloak")]
)
def test_a_spell_grants_its_power(power, inputs, event):
    world = ascii_world("@s.E", {"s": ("spell", {"grants": power})})
    assert event not in play(world, f"1 {inputs}, 12 right")
    assert event in play(world, f"1 {inputs}")
