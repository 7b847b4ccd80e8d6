import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Buttons, step
from game.rules.actor import Duty
from game.rules.level import Route
from game.rules.result import medals_of
from tests.support.ascii_level import ascii_world, cell_of, play


def trail(world, ticks, actor=0):
    cells = []
    for _ in range(ticks):
        step(world, Buttons())
        if (cell := cell_of(world, world.actors[actor])) not in cells[-1:]:
            cells.append(cell)
    return cells


@given(st.integers(0, 999))
def test_a_wanderer_roams_without_leaving_the_map(seed):
    cells = trail(ascii_world("..#@\nw.#E", seed=seed), 400)
    assert len(set(cells)) > 1 and set(cells) <= {(0, 0), (1, 0), (0, 1), (1, 1)}


def test_one_monster_does_not_change_anothers_dice():
    alone, company = ascii_world("w...#@E#.\n....####."), ascii_world("w...#@E#.\n....####w")
    assert trail(alone, 600) == trail(company, 600)


def test_a_chaser_heads_straight_for_him_path_or_no_path():
    cells = trail(ascii_world("@#..c\n.###.\n....E"), 300)
    assert cells[:3] == [(4, 0), (3, 0), (2, 0)]
    assert set(cells[1:]) == {(3, 0), (2, 0)}


@given(st.floats(0.5, 30), st.integers(0, 30))
def test_nobody_swaps_places_without_a_hit(speed, wait):
    world = ascii_world("@......c.E", {"c": ("monster", {"mind": "chase", "speed": speed})})
    play(world, f"{wait}, 120 right")
    assert world.hits


def test_suspicion_fills_in_three_quarters_of_a_second():
    world = ascii_world("@....<#E")
    play(world, "44")
    assert (world.spotted, cell_of(world, world.actors[0])) == (0, (5, 0))
    play(world, "1")
    assert world.spotted == 1
    play(world, "120")
    assert (world.spotted, world.hits) == (1, 1)


def test_suspicion_drains_out_of_view():
    world = ascii_world(".@.....<#E")
    play(world, "20, 12 left, 120, 12 right, 30")
    assert not world.spotted


@pytest.mark.parametrize(
    "row", ["@......<", "@..#.<", "@..x.<", "@..O.<", "@..R.<", "@..G.<", "@..%.<", "@....>", "B.<"]
)
def test_he_is_not_seen(row):
    world = ascii_world(f"{row}#E", {"B": ["start", "bush"]})
    assert "suspect" not in play(world, "100")


@pytest.mark.parametrize("row", ["@.....<", "@.__.<", '@."".<', "B<"])
def test_he_is_seen(row):
    world = ascii_world(f"{row}#E", {"B": ["start", "bush"]})
    assert "spotted" in play(world, "50")


def test_a_guard_searches_where_he_last_saw_him_and_goes_back():
    world = ascii_world("E#.....\n##.####\n##.####\n##@...<", cloak=True)
    play(world, "46, 1 cloak, 36 up, 48 right")
    cells = trail(world, 500)
    assert (2, 3) in cells
    assert (cells[-1], world.actors[0].facing, world.actors[0].duty) == ((6, 3), 180, Duty.PATROL)


@pytest.mark.parametrize(
    ("route", "round_trip"),
    [
        (Route(((0, 0), (2, 0))), [(0, 0), (1, 0), (2, 0), (1, 0), (0, 0)]),
        (Route(((0, 0), (1, 0), (1, 1), (0, 1)), closed=True), [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]),
        (Route(((0, 0), (5, 0))), [(0, 0), (1, 0), (2, 0), (1, 0), (0, 0)]),
    ],
)
def test_a_guard_walks_his_route_and_turns_where_it_is_barred(route, round_trip):
    world = ascii_world("g..#.@\n...#.E", {"g": ("monster", {"mind": "guard", "route": route})})
    assert trail(world, 300)[:5] == round_trip


def test_noise_draws_a_guard_to_look():
    world = ascii_world("@....#E\n####.##\n####.>#", fire=True)
    play(world, "1 fire=0")
    assert (4, 0) in trail(world, 200)


def test_the_sides_fight_by_themselves_for_long_enough_to_step_in():
    world = ascii_world("@E#)...M", {"M": ("monster", {"mind": "guard", "facing": "left", "health": 5})})
    play(world, "420")
    assert world.outcome == "playing"
    assert all(actor.health < actor.breed.health for actor in world.actors)
    play(world, "600")
    assert (world.outcome, world.loss) == ("lost", "soldiers")


@pytest.mark.parametrize("gap", range(5))
def test_fighters_stand_in_neighbouring_cells(gap):
    world = ascii_world("@E#)" + "." * gap + "<")
    assert "clash" in play(world, "150")
    assert abs(world.actors[0].cell - world.actors[1].cell) == 1


def test_a_soldier_attacks_only_once_he_has_seen_the_hero():
    sneaking, seen = ascii_world("@.)E"), ascii_world("@..(E")
    play(sneaking, "36 right")
    play(seen, "150")
    assert (sneaking.hits, seen.hits) == (0, 1)
    assert "unseen" in medals_of(sneaking)
