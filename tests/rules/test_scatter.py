import tracemalloc
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.folders import BLAST_TRIAL
from game.levels import load_pack
from game.rules import World
from game.rules.build import build_level, with_overrides
from game.rules.level import Placement
from tests.support.ascii_level import ascii_level, play

ESCAPES = ("24 right, 12 down", "24 down, 12 right", "36 right", "36 down")


@pytest.fixture(scope="module")
def arenas():
    pack = load_pack(BLAST_TRIAL)
    return [pack.load(entry.id).level for entry in pack.levels]


@given(seed=st.integers(0, 2**63), number=st.integers(0, 20))
def test_every_seed_gives_a_survivable_start_and_exactly_one_hidden_exit(arenas, seed, number):
    world = World(arenas[number], seed)
    (way_out,), (start,) = world.board.exits, world.board.named("start")
    assert world.is_hidden(way_out)
    assert world.counts()["crate"] == 111
    assert all(max(abs(m.x - start.x), abs(m.y - start.y)) >= 4 for m in world.board.named("monster"))
    survived = []
    for escape in ESCAPES:
        attempt = world.copy()
        play(attempt, f"1 bomb, {escape}, 39")
        survived.append(not attempt.hits and not attempt.bombs)
    assert any(survived)


def test_drops_keep_their_shares(arenas):
    drops = Counter(piece.name for piece in World(arenas[0], 5).board.pieces)
    assert 70 <= drops["coin"] <= 75
    assert {drops["clock"], drops["heart"], drops["giant"]} <= {5, 6}


def test_seeds_differ_and_repeat(arenas):
    hashes = [World(arenas[0], seed).state_hash() for seed in (1, 2, 1)]
    assert hashes[0] == hashes[2] != hashes[1]


@pytest.mark.parametrize("wish", [{"crates": 99}, {"chase": 9}, {"crates": 0}])
def test_a_scatter_that_cannot_be_filled_is_an_error(wish):
    level = ascii_level("s@.......", {"s": ("scatter", {"crates": 2, "hides_exit": True}, 9, 1)})
    assert not level.errors
    (error,) = with_overrides(level, wish).errors
    assert "scatter at 0,0" in error.message


def test_with_no_crates_of_its_own_it_hides_the_exit_under_an_empty_one():
    legend = {"s": ("scatter", {"hides_exit": True}, 6, 1), "H": ("crate", {"hides": "coin"})}
    level = ascii_level("s@.xHx", legend)
    assert {World(level, seed).board.exits[0].x for seed in range(20)} == {3, 5}


def test_a_scatter_over_a_big_map_costs_a_few_bytes_a_cell():
    side = 400
    scatter = Placement("scatter", 0, 0, {"crates": 100, "chase": 3, "hides_exit": True}, side, side)
    tracemalloc.start()
    level = build_level(side, side, bytes(side * side), [Placement("start", 0, 0), scatter], {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert World(level).counts()["crate"] == 101
    assert peak < 30 * side * side


def test_a_scatter_counts_what_its_crates_hide_against_the_limit():
    scatter = Placement("scatter", 0, 0, {"crates": 300_000, "drops": "coin", "hides_exit": True}, 1000, 1000)
    (error,) = build_level(1000, 1000, bytes(1_000_000), [Placement("start", 0, 0), scatter], {}).errors
    assert "the most is 500,000" in error.message
