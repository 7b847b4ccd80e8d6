import pytest

from game.rules import Buttons, step
from game.rules.actor import Stance
from game.rules.geometry import degrees_to, velocity
from game.rules.level import Link
from tests.support.ascii_level import ascii_world, cell_of, play


def with_monster(drawing, legend=None, settings=None, **properties):
    return ascii_world(drawing, {"?": ("monster", properties), **(legend or {})}, **(settings or {}))


def ticks_of(world, ticks, *kinds):
    """When each kind of event first happens."""
    first = {}
    for _ in range(ticks):
        for event in step(world, Buttons()):
            first.setdefault(event.kind, world.tick)
    return [first.get(kind) for kind in kinds]


def test_a_charger_warns_dashes_and_is_dazed_by_the_wall():
    world = with_monster("?....@..\nE#...###", mind="charge", speed=0)
    paw, dash, hit, daze = ticks_of(world, 100, "paw", "dash", "hit", "daze")
    assert paw + 30 <= dash < hit < daze
    assert cell_of(world, world.actors[0]) == (7, 0)


def test_a_dazed_charger_is_harmless_until_it_wakes():
    world = with_monster("?...@.\nE###.#", mind="charge", speed=0)
    play(world, "1, 12 down, 65, 12 up, 12 right")
    assert (world.actors[0].stance, world.hits) == (Stance.DAZED, 0)
    play(world, "90")
    assert world.hits == 1


@pytest.mark.parametrize("drawing", ["?.#.@E", "?...1E", "?....E\n....@.", "?........@E", "?_..@E"])
def test_a_charger_needs_a_clear_row_or_column(drawing):
    world = with_monster(drawing, {"1": ["start", "bush"]}, mind="charge", speed=0)
    assert "paw" not in play(world, "60")


def test_a_charger_stops_at_a_pit_undazed():
    world = with_monster("?.._@E", mind="charge", speed=0)
    assert "daze" not in play(world, "120")
    assert cell_of(world, world.actors[0]) == (2, 0)


@pytest.mark.parametrize(("drawing", "column"), [("E@.?......", 5), ("E@......?.", 7)])
def test_a_shooter_keeps_its_distance_and_fires(drawing, column):
    world = with_monster(drawing, mind="shoot")
    play(world, "150")
    assert (cell_of(world, world.actors[0])[0], world.hits) == (column, 1)


@pytest.mark.parametrize("attack", ["dart", "ring", "slam"])
def test_an_attack_is_announced_half_a_second_before_it_hits(attack):
    warned, hit = ticks_of(with_monster("E@.\n...\n..?", speed=0, attack=attack), 200, "wind_up", "hit")
    assert warned + 30 <= hit


def test_a_step_aside_dodges_a_dart_and_attacks_keep_their_period():
    world = with_monster("E@....?\n.......", speed=0, attack="dart", attack_period=3)
    assert play(world, "95, 12 down, 80").count("dart") == 1
    assert not world.hits
    assert play(world, "540").count("dart") == 3


@pytest.mark.parametrize(("drawing", "inputs"), [("E..@.?", "61, 12 left, 90"), ("E@#?", "200")])
def test_a_slam_reaches_only_so_far_and_not_through_a_wall(drawing, inputs):
    world = with_monster(drawing, speed=0, attack="slam")
    play(world, inputs)
    assert not world.hits


def test_snuff_puts_out_braziers_and_phases_follow_the_light():
    legend = {
        "Ψ": ("brazier", {"color": "blue"}),
        "1": ("phase", {"monster": Link(6, 0), "color": "blue", "shielded": False}),
        "2": ("phase", {"monster": Link(6, 0), "color": "blue", "inverted": True, "shielded": True}),
    }
    world = with_monster("Ψ@....?12E", legend, {"fire": True}, speed=0, health=3, attack="snuff", attack_period=4)
    (boss,) = world.actors
    assert "deflect" in play(world, "1 fire=0, 30") and boss.health == 3
    play(world, "2 left, 1 fire=0, 30")
    assert boss.health == 2
    assert "snuff" in play(world, "120")
    assert boss.breed.shielded and boss.health == 2


def test_a_phase_changes_only_what_is_set_in_it_and_can_revive():
    legend = {
        "z": ("trigger", {"color": "red", "monster": Link(3, 0), "at_health": 0}),
        "1": ("phase", {"monster": Link(3, 0), "color": "red", "health": 4, "attack": "ring", "flies": ""}),
    }
    world = with_monster("@..?#z1E", legend, {"fire": True}, speed=0, flies=True, boss="Tom")
    play(world, "1 fire=0, 30")
    (boss,) = world.actors
    assert (boss.health, boss.breed.attack, boss.breed.flies, boss.breed.speed, boss.breed.boss) == (
        4,
        "ring",
        True,
        0,
        "Tom",
    )


def test_a_phase_also_changes_what_a_spawner_has_yet_to_release():
    legend = {
        "s": ("spawner", {"count": 2, "period": 1, "speed": 0}),
        "1": ("phase", {"monster": Link(3, 0), "color": "blue", "flies": True}),
    }
    world = ascii_world("@t#s1E", legend)
    play(world, "2")
    assert [actor.breed.flies for actor in world.actors] == [False]
    play(world, "12 right, 60")
    assert [actor.breed.flies for actor in world.actors] == [True, True]


def test_a_shield_stops_blasts_and_giants():
    world = with_monster("....@*?E", settings={"bombs": True}, speed=0, shielded=True)
    play(world, "1 bomb, 80 left, 80 right")
    assert (len(world.actors), world.hits) == (1, 1)


@pytest.mark.parametrize(("finds_way", "hits"), [(False, 0), (True, 1)])
def test_finds_way_goes_round_a_pillar(finds_way, hits):
    world = with_monster("......\n.###..\n..?#@.\n.###..\n.....E", mind="chase", speed=4, finds_way=finds_way)
    play(world, "200")
    assert world.hits == hits


def test_an_angle_is_found_again_from_its_own_step():
    assert [degrees_to(*velocity(degrees, 9000)) for degrees in range(360)] == list(range(360))
