"""An honest verdict for each exit of a level. These functions run in worker processes."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from game.prover.dead_ends import Coverage, find_dead_ends
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.play.beeline import beeline
from game.prover.play.explore.turns import find_any_win
from game.prover.play.search import Effort
from game.prover.refute.arguments import refute
from game.prover.solve.solver import Solver, Won
from game.prover.solve.work import Work
from game.prover.standards import Standard, falls_short
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.inputs import Inputs, each_tick, stretches
from game.rules.level import Level, Problem
from game.rules.replay import Replay
from game.rules.result import exit_class, result_of
from game.rules.step import step
from game.rules.traits import Carries
from game.rules.world import NO_ASSISTS, World

_UNSEARCHED = "the budget ran out before the search began"
_STOPPED_SHORT = "The search for dead ends stopped short, after {} of the puzzle's positions. One may lie further on."
_LEAST_SECONDS = 0.25  # for one exit; a shorter search only gets ready
# In units of work.
_GLANCE = 1000
_SMALL_PUZZLE = 10_000
# Each is a share of the time that is left.
_WALKING_SHARE = 0.5
_ARGUING_SHARE = 0.4
_DEAD_END_SHARE = 0.2


@dataclass(frozen=True)
class Task:
    level: Level
    seed: int = 0
    budget: float = 60  # seconds
    stored: Sequence[Replay] = ()  # tried first, in order
    least: Standard = Standard.ANY


@dataclass(frozen=True)
class Verdict:
    kind: str
    x: int  # in the designer's numbers
    y: int
    verdict: Literal["beatable", "unbeatable", "undecided"]
    reason: str
    proof: Replay | None = None
    stored: int | None = None  # which of the task's stored replays the proof is


@dataclass
class Findings:
    """`exits` is in the order of `Board.exits`."""

    exits: list[Verdict] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    seconds_left: float = 0
    notes: list[str] = field(default_factory=list)  # what was left unchecked


def survey(task: Task) -> Findings:
    """The cheap ways: stored proofs, plain walks, arguments and small puzzles. Then dead ends."""
    deadline = Deadline(task.budget)
    world = World(task.level, task.seed)
    solver, found = Solver(world), dict[Piece, Verdict]()

    def unsettled() -> list[Piece]:
        return _nearest_first(world, [piece for piece in world.board.exits if piece not in found])

    for number, replay in enumerate(task.stored):
        if len(found) < len(world.board.exits) and replay.assists == NO_ASSISTS and replay.seed == task.seed:
            end = _play(world, replay.inputs, task.least)
            if end.exit and end.exit not in found:
                found[end.exit] = replace(_won(end, end.exit, replay.inputs), stored=number)
    walking = deadline.share(_WALKING_SHARE)
    with suppress(OutOfTimeError):
        for piece in unsettled():
            walking.check()
            if not solver.fits and (walk := beeline(world, piece, walking, task.least)):
                found[piece] = _won(walk[0], piece, walk[1])
            elif isinstance(won := solver.solve(world, [piece], Work(_GLANCE, walking), Standard.UNSEEN), Won):
                found[piece] = _won(won.end, piece, won.inputs)
    if unsettled():
        for piece, reason in refute(world, unsettled(), deadline.share(_ARGUING_SHARE)).items():
            found[piece] = _verdict(world, piece, "unbeatable", reason)
    work = Work(_SMALL_PUZZLE, deadline.share(_ARGUING_SHARE))
    for piece in unsettled():
        if not work.is_spent and (verdict := _solved(solver, world, piece, work, Standard.UNSEEN)):
            found[piece] = verdict
    coverage = Coverage()
    problems = find_dead_ends(world, deadline.share(_DEAD_END_SHARE), coverage)
    notes = [_STOPPED_SHORT.format(coverage.positions)] if coverage.stopped_short else []
    exits = [found.get(piece) or _verdict(world, piece, "undecided", _UNSEARCHED) for piece in world.board.exits]
    return Findings(exits, problems, deadline.seconds_left, notes)


def search(task: Task, number: int, seconds: float, lane: int = 0, is_cancelled: Callable[[], bool] = bool) -> Verdict:
    """Settles one exit if it can. Giving up is never `unbeatable`."""
    deadline = Deadline(seconds, is_cancelled)
    world = World(task.level, task.seed)
    return _search(world, world.board.exits[number], task.least, deadline, lane)


def search_each(task: Task, numbers: Sequence[int], deadline: Deadline, lane: int = 0) -> dict[int, Verdict]:
    """Shares the time among these exits. Where it is too short for all, the nearest get it."""
    world, found = World(task.level, task.seed), dict[int, Verdict]()
    number_of = {world.board.exits[number]: number for number in numbers}
    for way_out in _nearest_first(world, list(number_of)):
        if (left := deadline.seconds_left) <= 0:
            break
        share = max(1 / (len(numbers) - len(found)), min(1, _LEAST_SECONDS / left))
        found[number_of[way_out]] = _search(world, way_out, task.least, deadline.share(share), lane)
    return found


def _search(world: World, way_out: Piece, least: Standard, deadline: Deadline, lane: int) -> Verdict:
    """The solver is far quicker with boulders, but only the play search can fight, dodge and blast."""
    seconds, solver, effort = deadline.seconds_left, Solver(world), Effort()

    def played(share: float) -> Verdict | None:
        inputs = find_any_win(world, way_out, deadline.share(share), least, effort, lane)
        end = world if inputs is None else _play(world, inputs, least)
        return _won(end, way_out, inputs) if inputs is not None and end.exit is way_out else None

    def solved(units: float, share: float, standard: Standard) -> Verdict | None:
        work = Work(units, deadline.share(share))
        verdict = _solved(solver, world, way_out, work, standard)
        effort.positions += round(work.spent)
        return verdict

    verdict = None
    if lane == 0 and world.actors:
        verdict = solved(_SMALL_PUZZLE, 0.3, Standard.UNSEEN)
    elif lane == 0:
        is_timed = world.board.salvos or world.board.having(Carries)  # The solver does not race belts or darts.
        share = 0.1 if is_timed else 0.95 if len(world.boulders) > 1 else 0.4
        verdict = solved(_GLANCE, 0.3, Standard.UNSEEN) or played(0.04) or solved(math.inf, share, least)
    if verdict := verdict or played(1):
        return verdict
    kind = "win" if least is Standard.ANY else "unhurt win"
    reason = f"no {kind} was found among {effort.positions} positions in {max(seconds, 0):.1f} seconds"
    if effort.cell is not None:
        reason += f"; the best attempt got to {world.level.spell(*world.board.xy(effort.cell))}"
        reason += f", meeting {effort.goals_met} of its {effort.goals} goals" if effort.goals > 1 else ""
    return _verdict(world, way_out, "undecided", reason + ". Raise --budget, or win it yourself and store that replay")


def _solved(solver: Solver, world: World, way_out: Piece, work: Work, least: Standard) -> Verdict | None:
    answer = solver.solve(world, [way_out], work, least)
    if isinstance(answer, Won):
        return _won(answer.end, way_out, answer.inputs)
    return _verdict(world, way_out, "unbeatable", answer.reason) if answer else None


def _nearest_first(world: World, exits: list[Piece]) -> list[Piece]:
    return sorted(exits, key=lambda piece: world.board.apart(piece.cell, world.hero.cell))


def _play(start: World, inputs: Inputs, least: Standard) -> World:
    world = start.copy()
    for buttons in each_tick(inputs):
        step(world, buttons)
        if world.exit or falls_short(world, least):
            break
    return world


def _won(end: World, way_out: Piece, inputs: Inputs) -> Verdict:
    used = stretches(buttons for buttons, _ in zip(each_tick(inputs), range(end.tick), strict=False))
    proof = Replay(used, fingerprint=end.level.fingerprint, seed=end.board.seed, result=result_of(end))
    cost = {0: "no life", 1: "one life"}.get(end.hits, f"{end.hits} lives")
    reason = f"won in {end.tick / TICKS_PER_SECOND:.1f} seconds, losing {cost}"
    return replace(_verdict(end, way_out, "beatable", reason), proof=proof)


def _verdict(world: World, piece: Piece, word: Literal["beatable", "unbeatable", "undecided"], reason: str) -> Verdict:
    return Verdict(exit_class(piece), *world.level.name_of(piece.x, piece.y), word, reason)
