"""Arguments and warnings against play that knows nothing of them, on small seeded levels of every class."""

from collections import Counter

import pytest

from game.prover.deadline import Deadline
from game.prover.play.winning import find_win
from game.prover.refute.arguments import cut_off, refute
from game.rules import Replay, World, each_tick, play_back, step
from game.rules.catalogue import KINDS
from tests.support.random_levels import describe, explore, random_level, random_worlds
from tests.support.story import LEVEL_IDS, proof_of, story_level

LEVELS_A_BATCH = 500
BATCHES = 4


def batch_of(number):
    return range(number * LEVELS_A_BATCH, (number + 1) * LEVELS_A_BATCH)


def test_the_levels_hold_every_class_and_property_that_the_rules_read():
    things = [thing for seed in range(BATCHES * LEVELS_A_BATCH) for thing in random_level(seed).things]
    read = {name: kind for name, kind in KINDS.items() if not (kind.cosmetic or kind.is_random or kind.terrain)}
    assert {thing.kind for thing in things} == set(read)
    values = {(thing.kind, name, value) for thing in things for name, value in thing.props.items()}
    varied = Counter((kind, name) for kind, name, _ in values)
    declared = {(name, p.name) for name, kind in read.items() for p in kind.properties if not p.cosmetic}
    assert {name for kind, name in declared if varied[kind, name] < 2} <= {"fills"}


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_exit_that_play_can_win_is_refuted(batch):
    refuted = 0
    for seed, world in random_worlds(batch_of(batch)):
        if reasons := refute(world, world.board.exits, Deadline(60)):
            refuted += 1
            assert not explore(world, seed, 50)[0] & {*reasons}, f"seed {seed}: {reasons.values()}\n{describe(world)}"
    assert refuted > 0.3 * LEVELS_A_BATCH


def test_what_play_can_win_is_found_and_never_cut_off_on_the_way():
    tally = Counter()
    for seed, world in random_worlds(batch_of(0)[:300]):
        won, moments = explore(world, seed, 30)
        for moment in moments[1:][-2:]:
            if lost := cut_off(moment, moment.board.exits, Deadline(60)).keys() & won:
                assert not explore(moment, seed, 50)[0] & lost, f"seed {seed}\n{describe(world)}"
        for way_out in won:
            tally["winnable"] += 1
            if inputs := find_win(world, way_out, Deadline(60), rounds=2):
                assert play_back(world.level, Replay(inputs)).exit.index == way_out.index, f"seed {seed}"
                tally["found"] += 1
    assert tally["found"] > 0.95 * tally["winnable"] > 60


@pytest.mark.parametrize("level_id", LEVEL_IDS)
def test_no_shipped_exit_is_refuted_at_the_start_or_along_its_proof(level_id):
    world = World(story_level(level_id))
    assert refute(world, world.board.exits, Deadline(60)) == {}
    moments = []
    for buttons in each_tick(proof_of(level_id).inputs):
        step(world, buttons)
        moments += [world.copy()] if world.tick % 900 == 0 and not world.exit else []
    assert not any(cut_off(moment, [world.exit], Deadline(60)) for moment in moments)
