"""Reads from a win the next thing to do, and the way there."""

from dataclasses import dataclass, replace
from typing import Literal

from game.prover import roles
from game.rules.board import Board, Piece
from game.rules.catalogue import first_class_with, terrain_bits
from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT, Cell
from game.rules.inputs import Inputs, each_tick
from game.rules.step import step
from game.rules.traits import Breakable, Conceals, Grants, Lock, Moves, Opens, Pushable, Switch, WorkedBy
from game.rules.ways_out import needs
from game.rules.world import World

Verb = Literal["take", "open", "break", "pull", "light", "step", "push", "enter", "defeat", "search", "leave"]
Standing = tuple[frozenset[int], frozenset[int], frozenset[int]]
_WALKED_INTO = ("take", "open", "light", "push", "enter")
_WORKING: dict[WorkedBy, Verb] = {WorkedBy.TOGGLING: "pull", WorkedBy.FLAME: "light"}


@dataclass(frozen=True)
class Goal:
    verb: Verb
    kind: str  # its class
    cell: int  # where it is now
    to: int  # where a push leaves it, or a portal the hero
    piece: int = -1
    actor: int = -1


@dataclass(frozen=True)
class Errand:
    """The first stretch of a win."""

    goal: Goal
    ticks: int
    way: tuple[int, ...]  # the cells that the hero goes through
    standings: frozenset[Standing]  # how the puzzle stands meanwhile


class Deeds:
    """Tells what matters to a puzzle from what merely happens on the way."""

    def __init__(self, board: Board) -> None:
        gifts = (p for p in board.having(Grants) if board.counts_coins or p.has(Switch) or not _is_extra(p))
        self._removable = frozenset(p.index for p in (*gifts, *board.having(Lock), *board.having(Breakable)))
        self._switches = frozenset(p.index for p in board.having(Switch) if _is_his_to_work(p))

    def standing(self, world: World) -> Standing:
        return world.gone & self._removable, world.on & self._switches, frozenset(world.boulders)

    def done(self, was: World, world: World, events: list[Event]) -> Goal | None:
        """What one tick has achieved."""
        pieces = world.board.pieces
        if world.exit:
            return _at("leave", world.exit)
        for event in events:
            if event.kind is EventKind.PUSH and (push := _push(was, world, event)):
                return push
        for index in sorted((world.gone - was.gone) & self._removable):
            piece = pieces[index]
            if not piece.has(Pushable):
                return _at("open" if piece.has(Lock) else "take" if piece.has(Grants) else "break", piece)
        for index in sorted((world.on ^ was.on) & self._switches):
            piece = pieces[index]
            by, is_his = piece[Switch].by, was.hero.cell != piece.cell == world.hero.cell
            if (by is WorkedBy.FLAME and index in world.on) or (is_his and by is not WorkedBy.FLAME):
                return _at(_WORKING.get(by, "step"), piece)
        return _jump(world, events) or _blow(was, world)


def first_errand(start: World, inputs: Inputs, secrets: frozenset[int]) -> Errand:
    """The inputs must win. One of the `secrets` on the way is a goal, so that nothing beyond it is told."""
    deeds, world = Deeds(start.board), start.copy()
    way, standings, pushing = [world.hero.cell], [deeds.standing(world)], list[Errand]()
    for buttons in each_tick(inputs):
        was = world.copy()
        events = step(world, buttons)
        goal = _secret(world) if world.hero.cell in secrets else deeds.done(was, world, events)
        if pushing and goal and (goal.verb, goal.piece) != ("push", pushing[-1].goal.piece):
            return pushing[-1]
        if world.hero.cell != way[-1] and not (goal and goal.verb == "enter"):
            way.append(world.hero.cell)
        if (
            pushing
            and not goal
            and (to := _place_of(world, pushing[-1].goal.piece, -1)) not in (-1, pushing[-1].goal.to)
        ):
            slid = replace(pushing[-1].goal, to=to)
            pushing.append(Errand(slid, world.tick - start.tick, pushing[-1].way, frozenset(standings)))
        if goal:
            last_step = [goal.cell] if goal.verb in _WALKED_INTO and goal.cell - way[-1] in start.board.step_of else []
            goal = replace(goal, cell=_present_cell(start, goal))
            errand = Errand(goal, world.tick - start.tick, (*way, *last_step), frozenset(standings))
            # All the pushes that one boulder gets in a row are one goal, unless they take it over its own tracks.
            if any(goal.to in (earlier.goal.cell, earlier.goal.to) for earlier in pushing):
                return pushing[-1]
            if goal.verb != "push":
                return errand
            pushing.append(errand)
        if (standing := deeds.standing(world)) != standings[-1]:
            standings.append(standing)
    return pushing[-1]


def _is_extra(gift: Piece) -> bool:
    return roles.is_prize(gift) or bool(gift[Grants].lives)


def _is_his_to_work(switch: Piece) -> bool:
    works = switch[Switch]
    if works.by is WorkedBy.WEIGHT:
        return bool(works.duration)
    return works.by is not WorkedBy.REMOVAL and not (works.after or works.watches)


def _at(verb: Verb, piece: Piece) -> Goal:
    return Goal(verb, piece.name, piece.cell, piece.cell, piece.index)


def _cell_of(world: World, event: Event) -> int:
    return world.board.cell(event.px // UNIT, event.py // UNIT)


def _push(was: World, world: World, event: Event) -> Goal | None:
    for offset in world.board.steps:
        cell = was.hero.cell + offset
        if cell in was.boulders and world.boulders.get(cell) != was.boulders[cell] == event.piece:
            return replace(_at("push", world.board.pieces[event.piece]), cell=cell, to=cell + offset)
    return None


def _place_of(world: World, boulder: int, otherwise: int) -> int:
    return next((cell for cell, index in world.boulders.items() if index == boulder), otherwise)


def _present_cell(world: World, goal: Goal) -> int:
    actor = next((actor for actor in world.actors if actor.id == goal.actor), None)
    return actor.cell if actor else _place_of(world, goal.piece, goal.cell)


def _jump(world: World, events: list[Event]) -> Goal | None:
    for event in events:
        for piece in world.board.at.get(_cell_of(world, event), ()):
            if piece.has(Moves) and piece[Moves].leaving is event.kind and world.hero.cell != piece.cell:
                return replace(_at("enter", piece), to=world.hero.cell)
    return None


def _blow(was: World, world: World) -> Goal | None:
    """The fall of a monster that an exit waits for, or a wound that works a switch."""
    board, health = world.board, {actor.id: actor.health for actor in world.actors}
    for actor in was.actors:
        if health.get(actor.id, 0) < actor.health and not actor.breed.is_soldier:
            is_wanted = actor.id not in health and any(needs(was, piece) is Opens.CLEARED for piece in board.exits)
            if is_wanted or any(switch.index in world.on - was.on for switch in board.health_triggers):
                return Goal("defeat", actor.name, actor.cell, actor.cell, actor.breed.piece, actor.id)
    return None


def _secret(world: World) -> Goal:
    cell = world.hero.cell
    terrain = (name for name, bit in terrain_bits().items() if bit & world.flags(cell) & Cell.FALSE_WALL)
    return Goal("search", next(terrain, None) or first_class_with(Conceals).name, cell, cell)
