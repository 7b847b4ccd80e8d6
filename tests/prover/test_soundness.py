"""Verdicts against exhaustive search, on small seeded random levels."""

import random
from collections import Counter

import pytest

from game.prover.deadline import Deadline
from game.prover.play.winning import find_win
from game.prover.refute.arguments import refute
from game.rules import Buttons, Replay, World, play_back, step
from game.rules.level import Link
from tests.support.ascii_level import ascii_level

LEVELS_A_BATCH = 500
WALKS = [(12, Buttons(**{way: True})) for way in ("up", "down", "left", "right")]
MOST_STATES = 400


def random_level(seed):
    dice = random.Random(seed)
    width, height = dice.choice([(9, 1), (5, 2), (4, 3), (4, 4)])
    palette = "..###" + "".join(
        dice.sample(
            ["rR", "rRR", "k", "^^", "pG", "lG", "lGI", "tI", "O_", "OpG", "x*", "~", "a", "S", "+^", "T", "m"], 3
        )
    )
    marks = [dice.choice(palette) for _ in range(width * height)]
    start, way_out = dice.sample(range(len(marks)), 2)
    marks[start], marks[way_out] = "@", "E"
    legend = {
        "a": ("portal", {"to": Link(dice.randrange(width), dice.randrange(height))}),
        "E": ("exit", {"opens": dice.choice(["auto", "auto", "auto", "cleared"])}),
    }
    drawing = "\n".join("".join(marks[row : row + width]) for row in range(0, len(marks), width))
    return drawing, ascii_level(drawing, legend, lives=dice.choice([1, 1, 2]), time_limit=dice.choice([0, 0, 0.5, 1]))


def exhaust(start):
    """The exits won by any sequence of straight steps, and whether every sequence was tried."""
    won, seen, queue = set(), set(), [start]
    for world in queue:
        for ticks, buttons in WALKS:
            after = world.copy()
            for _ in range(ticks):
                step(after, buttons)
            hero = after.hero
            safe = max(0, hero.safe_until - after.tick)
            state = (
                hero.px,
                hero.py,
                hero.lives,
                hero.giant,
                hero.leaning,
                safe,
                after.gone,
                after.on,
                *after.boulders,
            )
            if after.exit:
                won.add(after.exit)
            elif after.outcome == "playing" and state not in seen and len(seen) < MOST_STATES:
                seen.add(state)
                queue.append(after)
    return won, len(seen) < MOST_STATES


def stumble(start, seed):
    """The exits won by random play, which also walks diagonally and turns between centres."""
    dice = random.Random(seed)
    for _ in range(3):
        world = start.copy()
        while world.outcome == "playing" and world.tick < 150:
            across, down = dice.choice([-1, 0, 1]), dice.choice([-1, 0, 1])
            for _ in range(dice.randint(1, 20)):
                step(world, Buttons(down < 0, down > 0, across < 0, across > 0))
        yield world.exit


@pytest.mark.parametrize("batch", range(4))
def test_no_verdict_is_wrong(batch):
    tally = Counter()
    for seed in range(batch * LEVELS_A_BATCH, (batch + 1) * LEVELS_A_BATCH):
        drawing, level = random_level(seed)
        world = World(level)
        refuted = refute(world, world.board.exits, Deadline(60))
        won, is_complete = exhaust(world)
        assert not (won | {*stumble(world, seed)}) & {*refuted}, f"seed {seed}: {refuted.values()}\n{drawing}"
        way_out = world.board.exits[0]
        tally["complete"] += is_complete
        tally["unbeatable"] += way_out in refuted
        if way_out in won:
            tally["winnable"] += 1
            if inputs := find_win(world, way_out, Deadline(60), rounds=3):
                end = play_back(level, Replay(inputs))
                assert (end.exit.x, end.exit.y) == (way_out.x, way_out.y), f"seed {seed}\n{drawing}"
                tally["beatable"] += 1
    assert tally["complete"] > 0.95 * LEVELS_A_BATCH
    assert tally["unbeatable"] > 0.3 * LEVELS_A_BATCH
    assert tally["beatable"] > 0.98 * tally["winnable"] > 0.2 * LEVELS_A_BATCH
