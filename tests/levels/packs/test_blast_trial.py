from collections import Counter

import pytest

from game.folders import BLAST_TRIAL
from game.levels import lint_pack, load_pack, practice_pack
from game.rules.geometry import Cell
from game.rules.layout import lay_out

MONSTERS = "1w 2w 3w 5w 6w 5w1c 4w2c 3w3c 2w4c 1w5c 6c 7c 6c1u 5c2u 4c3u 3c4u 2c5u 1c6u 7u 8u 8u"
LETTERS = {"wander": "w", "chase": "c", "cunning": "u"}


@pytest.fixture(scope="module")
def trial():
    return load_pack(BLAST_TRIAL)


def monsters_of(pack):
    for entry in pack.all_levels:
        level = pack.load(entry.id).level
        assert level.problems == ()
        minds = Counter(thing.props["mind"] for thing in lay_out(level, 0) if thing.kind == "monster")
        yield "".join(f"{minds[mind]}{letter}" for mind, letter in LETTERS.items() if minds[mind])


def test_the_trial_has_its_21_arenas_in_turn_and_an_ending(trial):
    assert " ".join(monsters_of(trial)) == MONSTERS
    assert (trial.free_levels, trial.carry_score, bool(trial.ending.text), lint_pack(trial)) == (1, True, True, [])


def test_practice_has_three_open_arenas_outside_the_trial(trial):
    practice = practice_pack()
    assert list(monsters_of(practice)) == ["6w", "7c", "8u"]
    assert practice.free_levels == 0
    assert practice.id != trial.id


def test_the_arena_is_23_by_15_with_pillars_crates_and_a_hidden_exit(trial):
    level = trial.load(trial.levels[-1].id).level
    cells = [(x, y) for x in range(25) for y in range(17)]
    walls = {(x, y) for x, y in cells if x in (0, 24) or y in (0, 16) or x % 2 == y % 2 == 0}
    assert (level.width, level.height, set(level.terrain_cells(Cell.WALL))) == (25, 17, walls)
    assert [(start.x, start.y) for start in level.of_kind("start")] == [(1, 1)]
    assert (level.settings.bombs, level.settings.lives, level.settings.time_limit) == (True, 3, 120 * 60)
    assert dict(level.of_kind("scatter")[0].props["drops"]) == {
        "coin": 14,
        "none": 4,
        "clock": 1,
        "heart": 1,
        "giant": 1,
    }
    things = lay_out(level, 7)
    crates = {(thing.x, thing.y) for thing in things if thing.kind == "crate"}
    (way_out,) = (thing for thing in things if thing.kind == "exit")
    assert (len(crates), (way_out.x, way_out.y) in crates, way_out.props["opens"]) == (111, True, "always")
