import pytest

from game.rules.geometry import STOPS_SIGHT
from tests.support.ascii_level import ascii_level, ascii_world, cell_of, play


def custom(**properties):
    return ("custom", properties)


LEGEND = {
    "f": custom(gives="Sea Flippers"),
    "W": custom(stops="feet", unless="sea_flippers"),
    "L": custom(hurts="hero, monsters", unless="sea flippers"),
    "B": custom(stops="feet", pushed="slide"),
    "b": custom(pushed="step", broken_by="bolt"),
    "o": custom(gives="pearl", signals="sea"),
    "X": ("exit", {"opens": "switch", "color": "sea", "needs": "all"}),
    "s": custom(slippery=True, unless="seaflippers"),
    "v": custom(carries="left", unless="seaflippers"),
    "C": custom(stops="feet", hurts="hero"),
    "H": custom(stops="feet", gives="seaflippers"),
    "A": custom(stops="feet", color="blue"),
    "V": custom(stops="feet", color="blue", inverted=True),
    "1": custom(stops="feet", broken_by="blast"),
    "2": custom(stops="feet, fire", broken_by="bolts", signals="blue"),
    "3": custom(stops="feet", broken_by="giant"),
    "4": [custom(stops="feet", broken_by="bolt"), custom(stops="feet")],
    "5": custom(stops="fire"),
    "F": ("monster", {"mind": "chase", "flies": True}),
}


@pytest.mark.parametrize(
    ("drawing", "inputs", "column", "hits"),
    [
        ("@.WW..", "90 right", 1, 0),
        ("@fWW..", "90 right", 5, 0),
        ("@HWW..", "90 right", 5, 0),
        ("@.LL..", "90 right", 5, 1),
        ("@fLL..", "90 right", 5, 0),
        ("@.sss..", "19 right, 90", 5, 0),
        ("@fsss..", "19 right, 90", 2, 0),
        ("@.vv..", "90 right", 1, 0),
        ("@fvv..", "90 right", 5, 0),
        ("@.C..", "60 right", 1, 1),
        ("@.A..", "60 right", 4, 0),
        ("@tA..", "60 right", 1, 0),
        ("@.V..", "60 right", 1, 0),
        ("@tV..", "60 right", 4, 0),
        ("...@1.", "1 bomb, 80 left, 90 right", 5, 0),
        ("@.1.", "1 fire=0, 60 right", 1, 0),
        ("@.2G.", "1 fire=0, 60 right", 4, 0),
        ("@*3.", "60 right", 3, 0),
        ("@.4.", "1 fire=0, 60 right", 1, 0),
        ("@52.", "1 fire=0, 60 right", 1, 0),
        ("@b..", "20 right, 1 fire=0, 60 right", 3, 0),
        ("@B.._.", "8 right, 60, 90 right", 5, 0),
        ("f@W.c", "12 left, 12 right, 200", 1, 0),
        ("@.W.F", "130", 0, 1),
        ("@.L.c", "200", 0, 0),
    ],
)
def test_what_a_mix_does(drawing, inputs, column, hits):
    world = ascii_world(f"{drawing}\n{'#' * len(drawing)}\nE", LEGEND, bombs=True, fire=True)
    play(world, inputs)
    assert (cell_of(world)[0], world.hits) == (column, hits)


def test_a_block_slides_until_it_is_stopped_and_presses_a_plate():
    world = ascii_world("@B...p#GE", LEGEND)
    play(world, "8 right, 90")
    assert (list(world.boulders), bool(world.on), world.drifting) == ([5], True, {})
    assert not world.flags(5) & STOPS_SIGHT


@pytest.mark.parametrize(("drawing", "outcome"), [("@ooX", "won"), ("o@oX", "playing")])
def test_pearls_open_the_exit(drawing, outcome):
    world = ascii_world(drawing, LEGEND)
    play(world, "60 right")
    assert (world.outcome, set(world.hero.items)) == (outcome, {"pearl"})


def test_a_solid_thing_does_not_appear_on_anyone():
    world = ascii_world("@?.E", {"?": [LEGEND["A"], ("trigger", {"color": "blue"})]})
    play(world, "12 right, 30")
    assert world.absent
    play(world, "12 right, 24 left")
    assert (cell_of(world), world.absent) == ((2, 0), frozenset())


@pytest.mark.parametrize(
    ("properties", "words"),
    [
        ({}, "does nothing"),
        ({"pushed": "step", "gives": "gem"}, "ignores gives"),
        ({"stops": "feet", "slippery": True}, "nobody can be carried or slide"),
        ({"carries": "up", "slippery": True}, "slippery does nothing"),
        ({"stops": "feet", "hurts": "monsters"}, "no monster ever touches"),
        ({"stops": "feet", "signals": "red"}, "can be neither"),
        ({"gives": "gem", "unless": "gem"}, "unless does nothing"),
        ({"stops": "feet", "unless": "gem", "name": "Moat"}, '"Moat" at 1,0 waits for gem, which nothing gives'),
        ({"stops": "feet", "unless": "boots, wings"}, "a list in unless"),
        ({"gives": "boots, wings"}, "a list in gives"),
        ({"stops": "feet, hands", "gives": "gem"}, "any of feet, sight, fire"),
    ],
)
def test_a_senseless_mix_gets_one_message(properties, words):
    (problem,) = ascii_level("@?E", {"?": ("custom", properties)}).problems
    assert words in problem.message


@pytest.mark.parametrize("other", ["boulder", ("custom", {"pushed": "step"}), ("crate", {"hides": "boulder"})])
def test_two_pushed_things_in_one_cell_are_an_error(other):
    (error,) = ascii_level("@?E", {"?": [("custom", {"pushed": "slide"}), other]}).errors
    assert "both are pushed" in error.message and (error.x, error.y) == (1, 0)
