"""A win as a player would remember it: where to go and what to do there, but not at which tick."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import islice

from game.prover import roles
from game.prover.play.moves import WALKS, aim
from game.rules.buttons import IDLE, Buttons
from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT
from game.rules.inputs import Inputs, each_tick
from game.rules.step import step
from game.rules.traits import Collapses, Grants, Moves, Switch, WayOut
from game.rules.world import World

_EVENTFUL = (Switch, Moves, WayOut, Collapses)
_AIMED_WITHIN = 10  # degrees
_MOST_SKIPPED = 8


@dataclass(frozen=True)
class Beat:
    """One step to the next cell, or `ticks` of holding the buttons where he stands."""

    side: int  # the cell that it starts in
    cell: int  # and ends in
    buttons: Buttons
    before: World  # the win as it came to `side`
    leaves: int  # the tick at which the win began it
    hits: int  # those that the win had taken by its end
    ticks: int = 0
    is_plain: bool = False  # a step that changes nothing, so that another way will do as well
    target: int | None = None  # the actor that a bolt is meant for
    aim: int | None = None  # the angle that led it best
    is_wins_own: bool = True  # not of a walk that joins the win


class Route:
    def __init__(self, start: World, inputs: Inputs) -> None:
        self.start, self.beats, self.held = start, list[Beat](), list(each_tick(inputs))
        self.end = world = start.copy()
        self._before, self._leaves, self._is_centred = start.copy(), start.tick, True
        for buttons in self.held:
            was = _without_actors(world) if buttons.fire is None else world.copy()
            self._note(was, buttons, step(world, buttons))
            if world.outcome != "playing":
                break

    def hits_by(self, index: int) -> int:
        """Those that the win itself takes about here, which are no failure."""
        return self.beats[min(index + 2, len(self.beats) - 1)].hits

    def is_passing(self, world: World) -> bool:
        """Whether the hero is about where the win had him at that tick."""
        index = bisect_right(self.beats, world.tick, key=lambda beat: beat.before.tick)
        return any(world.hero.cell in (beat.side, beat.cell) for beat in self.beats[max(0, index - 2) : index])

    def after_step(self, index: int, left: int, cell: int) -> int:
        """The next beat, once he has gone from one cell to another. A floor may have carried him past several."""
        beats, board = self.beats, self.start.board
        is_on_route = beats[index].side == left
        for onward, beat in enumerate(islice(beats, index, None), index):
            is_carried = onward > index and (beat.side in board.steering or beats[onward - 1].side in board.steering)
            if beat.ticks or (onward > index and is_on_route and not is_carried):
                break
            if beat.cell == cell and (is_on_route or beat.is_plain or beat.side == left):
                return min(onward + 1, len(beats) - 1)
            if not is_on_route and (not beat.is_plain or onward - index > _MOST_SKIPPED):
                break
        return index

    def _note(self, was: World, buttons: Buttons, events: list[Event]) -> None:
        world, board = self.end, self.end.board
        kinds = {event.kind for event in events}
        if kinds & {EventKind.BOMB, EventKind.FIRE, EventKind.CLOAK}:
            fire = buttons.fire if EventKind.FIRE in kinds else None
            cast = Buttons(bomb=EventKind.BOMB in kinds, fire=fire, cloak=EventKind.CLOAK in kinds)
            self._add(was.hero.cell, was.hero.cell, cast, ticks=1)
            if fire is not None and (aimed := _target(was, fire)):
                self.beats[-1] = replace(self.beats[-1], aim=aimed[0], target=aimed[1])
        if moved := next((event for event in events if event.kind is EventKind.STEP), None):
            self._note_step(was, board.cell(moved.px // UNIT, moved.py // UNIT))
        elif buttons != IDLE and (world.gone, world.on, world.boulders) != (was.gone, was.on, was.boulders):
            self._note_touch(was, buttons)
        if (world.hero.px, world.hero.py) == board.centre(world.hero.cell):
            self._leaves = world.tick
            if not self._is_centred:
                self._before, self._is_centred = world.copy(), True
        if EventKind.HIT in kinds and self.beats:
            self.beats[-1] = replace(self.beats[-1], hits=world.hits)

    def _note_step(self, was: World, entered: int) -> None:
        board, side = was.board, was.hero.cell
        if entered - side not in board.steps:  # Right over a corner: go round it.
            ways = [side + offset for offset in board.steps if entered - side - offset in board.steps]
            corner, before = min(ways, key=lambda cell: (was.blocks_hero(cell), cell in board.at)), self._before
            self._add(side, corner, WALKS[board.steps.index(corner - side)], is_plain=corner not in board.at)
            side, self._before = corner, before
        buttons = WALKS[board.steps.index(entered - side)]
        last = self.beats[-1] if self.beats else None
        if last and last.ticks and (last.side, last.buttons) == (side, buttons):  # He pushed or opened his way in.
            self._before, self._leaves = self.beats.pop().before, last.leaves
            self._add(side, self.end.hero.cell, buttons)
        else:
            self._add(side, self.end.hero.cell, buttons, is_plain=_is_plain(was, entered) and may_cross(was, side))

    def _note_touch(self, was: World, buttons: Buttons) -> None:
        cell, world = was.hero.cell, self.end
        for walk, offset in zip(WALKS, was.board.steps, strict=True):
            states = [
                (w.met_in(cell + offset), {p.index for p in w.met_in(cell + offset)} & w.on) for w in (was, world)
            ]
            is_held = any(wanted and held for wanted, held in zip(walk, buttons, strict=True))
            if is_held and was.blocks_hero(cell + offset) and states[0] != states[1]:
                self._add(cell, cell, walk, ticks=was.hero.leaning + 1)

    def _add(self, side: int, cell: int, buttons: Buttons, ticks: int = 0, is_plain: bool = False) -> None:
        world = self.end
        self.beats.append(Beat(side, cell, buttons, self._before, self._leaves, world.hits, ticks, is_plain))
        self._before, self._leaves, self._is_centred = world.copy(), world.tick, False


def may_cross(world: World, cell: int) -> bool:
    """Whether going through a cell can do the puzzle no harm."""
    if cell in world.board.floors or world.blocks_hero(cell):
        return False
    return cell not in world.board.at or not any(
        roles.is_giant(piece) or any(map(piece.has, _EVENTFUL)) for piece in world.met_in(cell)
    )


def _without_actors(world: World) -> World:
    """A copy that costs the same however many monsters there are."""
    actors, world.actors = world.actors, []
    twin = world.copy()
    world.actors = actors
    return twin


def _is_plain(world: World, cell: int) -> bool:
    return may_cross(world, cell) and not any(piece.has(Grants) for piece in world.met_in(cell))


def _target(world: World, degrees: int) -> tuple[int, int] | None:
    """The angle and the id of the actor that a bolt is meant for."""
    aims = ((aim(world, actor), actor.id) for actor in world.actors if not actor.breed.is_soldier)
    misses = [(abs((angle - degrees + 180) % 360 - 180), actor, angle) for angle, actor in aims if angle is not None]
    if not misses:
        return None
    miss, actor, angle = min(misses)
    return (angle, actor) if miss <= _AIMED_WITHIN else None
