"""Follows a route from a world that is not quite the one it was won in: by waiting, stepping aside and shooting."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.prover.deadline import Deadline
from game.prover.play.moves import WALKS, Trial, aim, distance_to
from game.prover.review.route import Route, may_cross
from game.prover.standards import Standard
from game.rules.buttons import IDLE, Buttons
from game.rules.geometry import TICKS_PER_CELL, UNIT
from game.rules.inputs import Inputs
from game.rules.traits import Hurts, Power
from game.rules.world import World

_NEAR = 5 * UNIT
_MOST_ASTRAY = 3  # cells from the route
_BEAT_WORTH = 5 * TICKS_PER_CELL  # He would rather wait this long than be one cell further back.
_SAMPLE_TICKS = 10  # Less than a cell takes, so that no danger fits between two late heroes.


class Move(NamedTuple):
    buttons: Buttons
    ticks: int = 0  # 0 to walk one cell
    is_beat: bool = False  # whether it is the route's own spell or touch
    is_due: bool = False  # a wait that the route asks for, which is no time lost

    def make(self, trial: Trial) -> bool:
        return trial.hold(self.buttons, self.ticks) if self.ticks else trial.walk(WALKS.index(self.buttons))


@dataclass(frozen=True, slots=True)
class Position:
    world: World
    index: int  # of the next beat
    move: Move | None = None  # the one that led here
    parent: Position | None = None
    late: tuple[World, ...] = ()  # where he would be had his last press come late
    ticks: int = 0  # since the search began, but for waits that were due
    inputs: Inputs = ()  # those of the move

    def lineage(self) -> list[Position]:
        """From the end of the first move to itself."""
        found, position = [], self
        while position.parent:
            found.append(position)
            position = position.parent
        return found[::-1]

    def moves(self) -> list[Move]:
        return [position.move for position in self.lineage() if position.move]


def is_threatened(world: World) -> bool:
    return bool(world.danger or world.darts) or any(
        distance_to(world, actor) <= _NEAR and not actor.breed.is_soldier for actor in world.actors
    )


def next_index(route: Route, index: int, move: Move, left: int, world: World) -> int:
    if move.is_beat:
        return min(index + 1, len(route.beats) - 1)
    return index if world.hero.cell == left else route.after_step(index, left, world.hero.cell)


def planned_move(route: Route, index: int, world: World) -> Move | None:
    """What the route asks for, if he is where it can be done."""
    beat, hero = route.beats[index], world.hero
    if hero.cell != beat.side:
        return None
    if not beat.ticks:
        return Move(beat.buttons)
    if beat.target is not None:
        target = next((actor for actor in world.actors if actor.id == beat.target), None)
        if target is None:
            return Move(IDLE, 1, True)
        if (degrees := aim(world, target)) is not None and world.tick >= hero.fire_ready - 1:
            return Move(Buttons(fire=degrees), 1, True)
    return Move(beat.buttons, beat.ticks, True) if _ticks_until_ready(world, beat.buttons) <= 0 else None


def _ticks_until_ready(world: World, cast: Buttons) -> int:
    return max(world.hero.fire_ready * (cast.fire is not None), world.hero.cloak_ready * cast.cloak) - world.tick - 1


class Pilot:
    """A best-first search along a route. With `lateness`, each press must also be safe that many ticks late."""

    def __init__(self, route: Route, deadline: Deadline, lateness: int) -> None:
        self.lateness = lateness
        self._route, self._deadline, self._grain = route, deadline, min(6, max(2, lateness // 2)) if lateness else 6
        samples = -(-lateness // _SAMPLE_TICKS)
        self._delays = [lateness * (sample + 1) // samples for sample in reversed(range(samples))]

    def fly(self, world: World, index: int, goal: int, patience: int, held: Move | None = None) -> Position:
        """Until it wins, gets to the beat `goal`, or has tried `patience` moves with no progress. The furthest."""
        best = Position(world, index, held, None, (world,) * len(self._delays))
        order, seen, stalled = count(), set[object](), 0
        queue = [(rank, next(order), best, move) for rank, move in sorted(self._options(best), key=lambda o: o[0])]
        while queue and stalled < patience:
            self._deadline.check()
            _, _, parent, move = heappop(queue)
            stalled += 1
            if not (child := self._after(parent, move, world.hits)):
                continue
            end, is_walking = child.world, bool(child.late) and not move.ticks
            key = (child.index, end.hero.cell, end.tick // self._grain, is_walking and move, len(end.bolts))
            if end.exit or (child.index >= goal and may_rest(end)):
                return child
            if key not in seen:
                seen.add(key)
                if child.index > best.index:
                    best, stalled = child, 0
                for rank, option in self._options(child):
                    heappush(queue, (rank, next(order), child, option))
        return best

    def _options(self, at: Position) -> Iterator[tuple[float, Move]]:
        world, beat = at.world, self._route.beats[at.index]
        board, cell = world.board, world.hero.cell
        astray = board.apart(cell, beat.side)
        rank = at.ticks + _BEAT_WORTH * (astray - at.index)
        if planned := planned_move(self._route, at.index, world):
            # Where the win waited, it is likeliest to work again after the same wait, or at the same tick.
            pause = beat.leaves - beat.before.tick
            yield rank - _BEAT_WORTH, planned
            for ticks in (
                {beat.leaves - world.tick, pause} if pause and not (at.move and at.move.buttons == IDLE) else ()
            ):
                if 0 < ticks < 2 * pause + TICKS_PER_CELL:
                    yield (
                        rank - _BEAT_WORTH + (-1 if world.tick + ticks == beat.leaves else 1),
                        Move(IDLE, ticks, is_due=True),
                    )
        elif cell == beat.side:
            yield rank - _BEAT_WORTH, Move(IDLE, _ticks_until_ready(world, beat.buttons), is_due=True)
        yield rank + self._grain, Move(IDLE, self._grain)
        yield rank + 2 * _BEAT_WORTH, Move(IDLE, 5 * TICKS_PER_CELL)
        is_pressed = is_threatened(world)
        for walk, offset in zip(WALKS, board.steps, strict=True) if is_pressed or astray else ():
            onward = cell + offset
            if Move(walk) != planned and (may_cross(world, onward) or onward == beat.side):
                ahead = self._route.after_step(at.index, -1, onward)
                away = board.apart(onward, self._route.beats[ahead].side)
                if away <= _MOST_ASTRAY or away < astray:
                    yield at.ticks + TICKS_PER_CELL + _BEAT_WORTH * (away - ahead), Move(walk)
        if is_pressed and (shot := shot_at_nearest(world)):
            yield rank + 1, shot

    def _after(self, at: Position, move: Move, hits: int) -> Position | None:
        allowed = max(hits, self._route.hits_by(at.index))
        trial = Trial(at.world.copy(), Standard.ANY)
        if not move.make(trial) or trial.world.hits > allowed:
            return None
        end, late = trial.world, []
        is_press = move != at.move or bool(move.ticks)
        for number, delay in enumerate(self._delays if move.buttons != IDLE else ()):
            behind = Trial((at.world if is_press else at.late[number]).copy(), Standard.ANY)
            if (is_press and not behind.hold(IDLE, delay)) or not move.make(behind):
                return None
            if behind.world.hits > allowed or behind.world.hero.cell != end.hero.cell:
                return None
            late.append(behind.world)
        index = next_index(self._route, at.index, move, at.world.hero.cell, end)
        ticks = at.ticks + (0 if move.is_due else end.tick - at.world.tick)
        return Position(end, index, move, at, tuple(late), ticks, tuple(trial.inputs))


def may_rest(world: World) -> bool:
    cell = world.hero.cell
    return cell not in world.danger and not any(piece.has(Hurts) for piece in world.board.at.get(cell, ()))


def shot_at_nearest(world: World) -> Move | None:
    if not world.has_power(Power.FIRE) or world.tick < world.hero.fire_ready:
        return None
    monsters = [actor for actor in world.actors if not (actor.breed.is_soldier or actor.breed.shielded)]
    nearest = min(monsters, key=lambda actor: distance_to(world, actor), default=None)
    degrees = aim(world, nearest) if nearest else None
    return None if degrees is None else Move(Buttons(fire=degrees), 1)
