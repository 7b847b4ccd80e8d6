"""Hints on drawn levels, and on random ones against play that knows nothing of the prover."""

import random

import pytest

from game.prover.deadline import Deadline
from game.prover.hints.adviser import Hint, KnownWin, Lost, Question, advise
from game.rules import Run, World, each_tick, parse_inputs, step
from game.rules.buttons import IDLE
from game.rules.geometry import Cell
from game.rules.traits import WayOut
from game.session.hints_words import loss_in_words
from tests.support.ascii_level import ascii_level, inputs_of
from tests.support.random_levels import CORNERS, WAYS, describe, explore, random_worlds
from tests.support.story import proof_of, story_level

PATIENT = 60  # seconds; reached only when a test fails


def run_of(drawing, inputs="", legend=None, **properties):
    run = Run(ascii_level(drawing, legend, **properties))
    for buttons in each_tick(inputs_of(inputs)):
        run.step(buttons)
    return run


def advice_for(run, **more):
    return advise(Question(run.world, run.moments(), **more), Deadline(PATIENT))


def played(world, hint):
    world, cells = world.copy(), set()
    for buttons in each_tick(hint.inputs):
        step(world, buttons)
        cells.add(world.hero.cell)
    assert world.exit and not world.exit[WayOut].secret
    return cells


def goals_of(run, known=()):
    """Takes hint after hint, dawdling after each."""
    goals = []
    while run.world.outcome == "playing" and len(goals) < 40:
        start, hint = run.world.copy(), advice_for(run, known=known)
        goals.append((hint.errand.goal.verb, hint.errand.goal.kind, start.board.xy(hint.errand.goal.cell)))
        for buttons in [*list(each_tick(hint.inputs))[: hint.errand.ticks], *[IDLE] * 7]:
            run.step(buttons)
        known = [KnownWin(start, hint.inputs)]
    assert run.world.outcome == "won"
    return goals


@pytest.mark.parametrize(
    ("drawing", "properties", "goals"),
    [
        ("r$@.R.E", {}, [("take", "key", (0, 0)), ("open", "door", (4, 0)), ("leave", "exit", (6, 0))]),
        ("l.@GE", {}, [("pull", "lever", (0, 0)), ("leave", "exit", (4, 0))]),
        ("@O.._E", {}, [("push", "boulder", (1, 0)), ("leave", "exit", (5, 0))]),
        ("Ψ.@GE", {}, [("light", "brazier", (0, 0)), ("leave", "exit", (4, 0))]),
        ("....@xE\n#.#.###", {"bombs": True}, [("break", "crate", (5, 0)), ("leave", "exit", (6, 0))]),
    ],
)
def test_hints_name_each_goal_in_turn_and_win(drawing, properties, goals):
    assert goals_of(run_of(drawing, **properties)) == goals


def test_a_monster_is_a_goal_only_where_the_exit_waits_for_it():
    assert goals_of(run_of("@..m..C", legend={"C": ("exit", {"opens": "cleared"})}, fire=True))[0][0] == "defeat"
    assert goals_of(run_of("@..m..E", fire=True))[0][0] == "leave"


@pytest.mark.parametrize("level_id", ["the-butlers-keys", "dead-weight"])
def test_hint_after_hint_wins_a_story_level_from_its_proof(level_id):
    run = Run(story_level(level_id))
    known = [KnownWin(run.world.copy(), proof_of(level_id).inputs)]
    for _ in range(50):
        run.step(IDLE)
    assert len(goals_of(run, known)) > 1


@pytest.mark.parametrize("secret", ["%", "?"])
@pytest.mark.parametrize("company", [".", "w"])
def test_a_hint_goes_the_long_way_round_a_secret_unless_he_has_found_it(secret, company):
    run = run_of(f"@{secret}E#{company}\n.#.##\n...##", legend={"?": "roof"})
    shortcut = [KnownWin(run.world.copy(), parse_inputs("24 right"))]
    assert 1 not in played(run.world, advice_for(run, known=shortcut))
    assert 1 in played(run.world, advice_for(run, known=shortcut, trodden=frozenset({1})))


def test_only_the_secret_that_is_needed_is_used_and_nothing_beyond_it_is_named():
    run = run_of("k%@%.E\n##...#")
    hint = advice_for(run)
    assert (hint.errand.goal.kind, hint.errand.goal.cell) == ("false_wall", 1)
    assert [cell for cell in played(run.world, hint) if run.world.flags(cell) & Cell.FALSE_WALL] == [1]


def test_a_secret_exit_is_never_the_way_nor_the_reason():
    run = run_of("S@...E")
    assert advice_for(run, known=[KnownWin(run.world.copy(), parse_inputs("24 left"))]).errand.goal.cell == 5
    run = run_of("@S.E")
    assert "secret" not in loss_in_words(run.world, advice_for(run).reason, lambda x, y: False)


@pytest.mark.parametrize(
    ("drawing", "inputs", "properties", "words"),
    [
        ("R.r@R.E", "40, 70 left", {}, "red key"),
        ("@" + "." * 20 + "E", "300", {"time_limit": 8}, "Too little time"),
        ("k" + "." * 10 + "@.E", "330", {"time_limit": 8}, "Too little time"),
        ("E@^", "40, 30 right", {"lives": 1}, "no life left"),
    ],
)
def test_a_lost_level_has_a_reason_and_a_moment_that_wins(drawing, inputs, properties, words):
    run = run_of(drawing, inputs, **properties)
    lost = advice_for(run)
    assert words in loss_in_words(run.world, lost.reason, lambda x, y: False)
    assert lost.rewind.tick > 0
    run.rewind(run.world.tick - lost.rewind.tick)
    played(run.world, lost.rewind)


def test_a_key_in_hand_is_no_errand_against_the_clock():
    run = run_of("k@" + "." * 10 + "E", "12 left, 120 right", time_limit=2.7)
    played(run.world, advice_for(run))


def test_no_hint_and_no_loss_is_wrong_on_random_levels():
    hints = losses = 0
    for seed, first in random_worlds(range(250)):
        dice, run = random.Random(seed), Run(first.level)
        for _ in range(dice.randint(1, 5)):
            held = dice.choice([*WAYS, *WAYS, *CORNERS, IDLE])._replace(bomb=dice.random() < 0.1)
            for _ in range(dice.randint(1, 24)):
                run.step(held)
        if run.world.outcome != "playing":
            continue
        advice = advise(Question(run.world, run.moments()), Deadline(0.08))
        if isinstance(advice, Hint):
            hints += bool(played(run.world, advice))
        elif isinstance(advice, Lost):
            losses += 1
            won = explore(run.world, seed, tries=60)[0]
            assert all(piece[WayOut].secret for piece in won), (
                f"{seed}: {advice.reason}\n{describe(World(first.level))}"
            )
            if advice.rewind:
                run.rewind(run.world.tick - advice.rewind.tick)
                played(run.world, advice.rewind)
    assert hints > 10 and losses > 10
