"""How often a hint, or a true "lost", comes within two seconds of CPU time after imperfect play in the story.

python -m tests.benchmarks.hints [STATES [FIRST_SEED]]
"""

import random
import statistics
import sys
import time
from collections import Counter
from types import SimpleNamespace

from game.prover import deadline
from game.prover.hints.adviser import Hint, KnownWin, Lost, Question, advise
from game.rules import Buttons, Run, each_tick
from game.rules.buttons import IDLE
from tests.support.random_levels import CORNERS, WAYS
from tests.support.story import LEVEL_IDS, proof_of, story_level

SECONDS = 2


def dithering(dice, inputs):
    """Part of the proof, and then he stands and thinks."""
    ticks = list(each_tick(inputs))
    return ticks[: dice.randrange(len(ticks))] + [IDLE] * dice.randint(20, 240)


def wandering(dice, inputs):
    """Part of the proof, and then a few seconds of going anywhere and casting anything."""
    ticks = dithering(dice, inputs)
    for _ in range(dice.randint(2, 12)):
        if dice.random() < 0.1:
            ticks.append(Buttons(bomb=dice.random() < 0.5, fire=dice.randrange(360)))
        ticks += [dice.choice([*WAYS, *WAYS, *CORNERS, IDLE])] * dice.randint(6, 48)
    return ticks


def fumbling(dice, inputs):
    """Part of the proof, with each press held a little too long or too short, and pauses between."""
    ticks = []
    for length, buttons in inputs:
        ticks += [buttons] * max(1, length + round(dice.gauss(0, 3))) + [IDLE] * dice.choice([0, 0, 0, 5, 15])
    return ticks[: dice.randrange(len(ticks))]


def question_for(seed):
    """The levels take turns. Play that ends the level is drawn again."""
    level_id, dice = LEVEL_IDS[seed % len(LEVEL_IDS)], random.Random(seed)
    level, proof = story_level(level_id), proof_of(level_id)
    while True:
        run, trodden = Run(level, proof.seed), set()
        start = run.world.copy()
        for buttons in dice.choice([dithering, wandering, wandering, fumbling])(dice, proof.inputs):
            run.step(buttons)
            trodden.add(run.world.hero.cell)
        if run.world.outcome == "playing":
            return level_id, Question(run.world, run.moments(), [KnownWin(start, proof.inputs)], frozenset(trodden))


def main(states=500, first=0):
    deadline.time = SimpleNamespace(monotonic=time.process_time)
    tally, seconds, missed = Counter(), [], []
    for seed in range(first, first + states):
        level_id, question = question_for(seed)
        began = time.process_time()
        advice = advise(question, deadline.Deadline(SECONDS - 0.05))
        seconds.append(time.process_time() - began)
        if advice is None or seconds[-1] > SECONDS:
            missed.append(f"{level_id} ({seed})")
        else:
            tally["hints"] += isinstance(advice, Hint)
            tally["lost"] += isinstance(advice, Lost)
            tally["rewinds"] += isinstance(advice, Lost) and advice.rewind is not None
    print(
        f"{states - len(missed)} of {states} within {SECONDS} s: {tally['hints']} hints and {tally['lost']} lost, "
        f"{tally['rewinds']} of those with a rewind; median {statistics.median(seconds):.2f} s, "
        f"slowest {max(seconds):.2f} s, {sum(seconds):.0f} s in all\nmissed: {', '.join(missed) or 'none'}"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
