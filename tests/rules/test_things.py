import pytest

from game.rules.level import Link
from game.rules.result import eggs_of, medals_of
from tests.support.ascii_level import ascii_world, cell_of, play


@pytest.mark.parametrize(
    ("drawing", "inputs", "outcome", "cell"),
    [
        ("@.E", "24 right", "won", (2, 0)),
        ("k@E", "24 right", "playing", (1, 0)),
        ("k@E", "12 left, 24 right", "won", (2, 0)),
        ("@%.E", "36 right", "won", (3, 0)),
        ("@_.E", "36 right", "playing", (0, 0)),
        ("@R.Er", "48 right", "playing", (0, 0)),
        ("@rR.E", "48 right", "won", (4, 0)),
        ("@rRRE", "99 right", "playing", (2, 0)),
        ("@rrRRE", "99 right", "won", (5, 0)),
        ("@p.GE", "99 right", "playing", (2, 0)),
        ("@pG.E", "99 right", "won", (4, 0)),
        ("@l.GE", "99 right", "won", (4, 0)),
        ("@l.GE", "12 right, 12 left, 99 right", "playing", (2, 0)),
        ("@t.GE", "12 right, 12 left, 99 right", "won", (4, 0)),
        ("@.IE", "99 right", "won", (3, 0)),
        ("@l.IE", "99 right", "playing", (2, 0)),
        ("@O_.E", "99 right", "won", (4, 0)),
        ("@OO.E", "99 right", "playing", (0, 0)),
        ("EG@Op#", "30 right, 60 left", "won", (0, 0)),
        ("E@~.", "24 right, 60 left", "playing", (3, 0)),
        ("@x.E", "99 right", "playing", (0, 0)),
        ("@*xxxxxxxxxxE", "144 right", "won", (12, 0)),
        ("@*xxxxxxxxxxxE", "200 right", "playing", (11, 0)),
    ],
)
def test_what_stops_him_and_what_gives_way(drawing, inputs, outcome, cell):
    world = ascii_world(drawing)
    play(world, inputs)
    assert (world.outcome, cell_of(world)) == (outcome, cell)


def test_a_gold_key_is_kept_and_opens_gold_doors():
    world = ascii_world("@kDDE", {"D": "door"})
    play(world, "60 right")
    assert (world.outcome, world.hero.keys) == ("won", ("gold",))


def test_each_exit_opens_by_its_own_rule():
    legend = {"S": ("secret_exit", {"opens": "always"}), "C": ("exit", {"opens": "cleared"})}
    world = ascii_world("C@S#k#m", legend)
    assert "locked" in play(world, "30 left")
    play(world, "12 right")
    assert world.exit.name == "secret_exit"


def test_only_coins_score_and_a_heart_waits_at_five_lives():
    world = ascii_world("@$++T.E", lives=4, time_limit=10)
    play(world, "60 right")
    assert (world.score, world.hero.lives, world.time_left) == (1, 5, 600 - 60 + 900)
    assert world.counts() == {"start": 1, "heart": 1, "exit": 1}


def test_a_hit_gives_96_safe_ticks_on_the_spot():
    world = ascii_world("@^.E")
    play(world, "6 right, 95")
    assert (world.hero.lives, cell_of(world)) == (2, (1, 0))
    play(world, "1")
    assert world.hero.lives == 1
    play(world, "500")
    assert (world.outcome, world.loss, world.tick) == ("lost", "lives", 198)


@pytest.mark.parametrize(("phase", "wait", "lives"), [(0, 0, 2), (0, 60, 3), (1, 0, 3), (1, 60, 2)])
def test_a_timed_trap_strikes_in_the_first_half_of_its_period(phase, wait, lives):
    world = ascii_world("@^.E", {"^": ("trap", {"period": 2, "phase": phase})})
    play(world, f"{wait}, 36 right")
    assert world.hero.lives == lives


def test_the_level_is_lost_when_time_runs_out():
    world = ascii_world("@.E", time_limit=1)
    play(world, "100")
    assert (world.outcome, world.loss, world.tick, world.time_left) == ("lost", "time", 60, 0)


def test_a_gate_never_closes_on_anyone():
    world = ascii_world("@pG..E")
    assert "gate_close" not in play(world, "24 right, 100")
    assert "gate_close" in play(world, "12 right")


def test_a_gate_with_a_switch_ignores_other_switches():
    legend = {"G": ("gate", {"switch": Link(0, 0)}), "l": "lever"}
    world = ascii_world("l@lGE", legend)
    play(world, "60 right")
    assert cell_of(world) == (2, 0)
    play(world, "24 left, 60 right")
    assert world.outcome == "won"


def test_a_monster_presses_a_plate():
    world = ascii_world("@GE#P", {"P": [("plate", {"color": "blue"}), ("monster", {})]})
    play(world, "24 right")
    assert world.outcome == "won"


def test_a_portal_moves_him_once_and_works_again_when_he_comes_back():
    world = ascii_world("@a#b.E", {"a": ("portal", {"to": Link(3, 0)}), "b": ("portal", {"to": Link(1, 0)})})
    play(world, "6 right, 30")
    assert cell_of(world) == (3, 0)
    play(world, "12 right, 7 left")
    assert cell_of(world) == (1, 0)


def test_a_timed_trigger_starts_a_spawner_and_a_crumble():
    legend = {
        "t": ("trigger", {"color": "red", "after": 1}),
        "s": ("spawner", {"color": "red", "count": 3, "period": 1, "delay": 0.5}),
        "~": ("crumble", {"color": "red", "delay": 1}),
    }
    world = ascii_world("@~E#t#s", legend)
    seen = []
    for _ in range(5):
        play(world, "59")
        seen.append((world.counts().get("monster", 0), world.counts().get("pit", 0)))
    assert seen == [(0, 0), (1, 0), (2, 1), (3, 1), (3, 1)]


def test_a_trigger_watches_its_monsters_health():
    legend = {
        "t": ("trigger", {"color": "blue", "monster": Link(3, 0), "at_health": 2}),
        "m": ("monster", {"speed": 0, "health": 4}),
    }
    world = ascii_world("@..m#tGE", legend, fire=True)
    assert "gate_open" not in play(world, "1 fire=0, 30")
    assert "gate_open" in play(world, "1 fire=0, 30")


def test_medals_and_eggs():
    legend = {"e": ("egg", {"species": "nibbin", "level": "12"})}
    quick, slow = (ascii_world("$@eE", legend, par=1) for _ in range(2))
    play(quick, "24 right")
    play(slow, "60 left, 60 right")
    assert (medals_of(quick), medals_of(slow)) == ({"par", "unhurt"}, {"coins", "unhurt"})
    assert eggs_of(quick) == [("nibbin", 12)]
