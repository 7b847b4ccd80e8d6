"""An honest verdict for each exit of a level. These functions run in worker processes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from game.prover.dead_ends import find_dead_ends
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.play.beeline import beeline
from game.prover.play.search import Effort
from game.prover.play.winning import find_win
from game.prover.refute.arguments import refute
from game.prover.standards import Standard, falls_short
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.inputs import Inputs, each_tick, stretches
from game.rules.level import Level, Problem
from game.rules.replay import Replay
from game.rules.result import exit_class, result_of
from game.rules.step import step
from game.rules.world import NO_ASSISTS, World

_HUGE_CELLS = 200 * 200  # Below this the search is quick, and its proofs are better.
_BEELINE_SHARE = 0.3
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


def survey(task: Task) -> Findings:
    """All but the search: stored proofs, plain walks, arguments and dead ends."""
    deadline = Deadline(task.budget)
    world = World(task.level, task.seed)
    found: dict[Piece, Verdict] = {}
    for number, replay in enumerate(task.stored):
        if len(found) < len(world.board.exits) and replay.assists == NO_ASSISTS and replay.seed == task.seed:
            end = _play(world, replay.inputs, task.least)
            if end.exit and end.exit not in found:
                found[end.exit] = replace(_won(end, end.exit, replay.inputs), stored=number)
    if task.level.width * task.level.height > _HUGE_CELLS:
        walking = deadline.share(_BEELINE_SHARE)
        with suppress(OutOfTimeError):
            for piece in world.board.exits:
                if piece not in found and (walk := beeline(world, piece, walking, task.least)):
                    found[piece] = _won(walk[0], piece, walk[1])
    open_exits = [piece for piece in world.board.exits if piece not in found]
    if open_exits:
        for piece, reason in refute(world, open_exits, deadline.share(_ARGUING_SHARE)).items():
            found[piece] = _verdict(world, piece, "unbeatable", reason)
    problems = find_dead_ends(world, deadline.share(_DEAD_END_SHARE))
    unsearched = "the budget ran out before the search began"
    exits = [found.get(piece) or _verdict(world, piece, "undecided", unsearched) for piece in world.board.exits]
    return Findings(exits, problems, deadline.seconds_left)


def search(task: Task, number: int, seconds: float, lane: int = 0, is_cancelled: Callable[[], bool] = bool) -> Verdict:
    """Looks for a win through one exit. Giving up is never `unbeatable`."""
    deadline, effort = Deadline(seconds, is_cancelled), Effort()
    world = World(task.level, task.seed)
    way_out = world.board.exits[number]
    inputs = find_win(world, way_out, deadline, task.least, effort, lane)
    if inputs is not None and (end := _play(world, inputs, task.least)).exit is way_out:
        return _won(end, way_out, inputs)
    kind = "win" if task.least is Standard.ANY else "unhurt win"
    reason = f"no {kind} was found among {effort.positions} positions in {max(seconds, 0):.1f} seconds"
    if effort.cell is not None:
        reason += f"; the best attempt got to {task.level.spell(*world.board.xy(effort.cell))}"
        reason += f", meeting {effort.goals_met} of its {effort.goals} goals" if effort.goals > 1 else ""
    return _verdict(world, way_out, "undecided", reason + ". Raise --budget, or win it yourself and store that replay")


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
