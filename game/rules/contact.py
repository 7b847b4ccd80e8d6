"""What happens when someone meets a piece: first whatever its traits say, then its own hook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.actor import Actor
from game.rules.breaking import do_away_with, is_cold, lift_barrier, shatter
from game.rules.events import EventKind
from game.rules.geometry import STOPS_FEET
from game.rules.harm import hit_hero, wound
from game.rules.hero import MASTER_KEY, MOST_LIVES, Hero
from game.rules.traits import Barrier, Breakable, Force, Grants, Hurts, Lock, Moves, Pushable, Switch, WayOut, WorkedBy
from game.rules.ways_out import refresh_exits, win
from game.rules.wiring import flip, is_working

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import Who, World


_STING_TICKS = 30  # between the wounds of an actor that stays in harm's way


def cross(world: World, who: Who, left: int, entered: int) -> None:
    at = world.board.at
    if left in at:
        _leave(world, who, left)
    if entered in at:
        for piece in world.met_in(entered):
            _enter(world, piece, who, left)


def stand(world: World, who: Hero | Actor, cell: int) -> None:
    for piece in world.met_in(cell):
        if Grants in piece.traits and who is world.hero:
            take(world, piece)
        if Hurts in piece.traits and not (type(who) is Actor and who.breed.flies):
            sting(world, piece, who)
        piece.kind.on_stand(world, piece, who)


def bump(world: World, piece: Piece, cell: int) -> None:
    hero = world.hero
    if _is_trampled(world, piece):
        shatter(world, piece, cell)
    elif piece.has(Lock) and piece[Lock].key in hero.keys:
        _unlock(world, piece)
    elif hero.leaning == 1 and (piece.has(Lock) or piece.has(WayOut)):
        world.tell(EventKind.LOCKED, cell, piece.index)
    elif is_cold(world, piece):
        flip(world, piece, True)
    elif piece.has(Barrier) and piece[Barrier].bits & STOPS_FEET:
        if piece.has(Grants):
            take(world, piece)
        if piece.has(Hurts):
            sting(world, piece, hero)
    piece.kind.on_bump(world, piece, hero)


def sting(world: World, piece: Piece, who: Hero | Actor) -> None:
    hurts = piece[Hurts]
    if not hurts.is_up(world.tick) or not is_working(world, piece):
        return
    if not isinstance(who, Actor):
        if hurts.hero and not world.spares_hero(piece):
            hit_hero(world)
    elif hurts.actors and world.tick >= who.stung_until:
        who.stung_until = world.tick + _STING_TICKS
        wound(world, who, 1)


def take(world: World, piece: Piece) -> None:
    hero, gift = world.hero, piece[Grants]
    if (gift.lives and hero.lives >= MOST_LIVES) or piece.index in world.gone:
        return
    world.tell(gift.event, piece.cell, piece.index)
    lift_barrier(world, piece, piece.cell)
    world.score += gift.score
    hero.lives = min(MOST_LIVES, hero.lives + gift.lives)
    hero.giant = gift.giant_steps or hero.giant
    if world.time_left is not None:
        world.time_left += gift.ticks
    if gift.item:
        hero.items = tuple(sorted((*hero.items, gift.item)))
    if gift.power:
        hero.powers = tuple(sorted({*hero.powers, gift.power.value}))
    if gift.key:
        hero.keys = tuple(sorted((*hero.keys, gift.key)))
    do_away_with(world, piece)
    if gift.key or (gift.score and world.board.counts_coins):
        refresh_exits(world)


def _is_trampled(world: World, piece: Piece) -> bool:
    return world.hero.giant > 0 and Breakable in piece.traits and Force.GIANT in piece[Breakable].by


def _enter(world: World, piece: Piece, who: Who, left: int) -> None:
    if who is world.hero:
        traits = piece.traits
        if WayOut in traits:
            win(world, piece)
        if Switch in traits:
            _step_on(world, piece, left)
        if Moves in traits:
            _move_hero(world, piece)
        if Breakable in traits and Grants not in traits and Pushable not in traits and _is_trampled(world, piece):
            shatter(world, piece, piece.cell)
    piece.kind.on_enter(world, piece, who)


def _step_on(world: World, switch: Piece, left: int) -> None:
    parts = world.board.cells_of(switch)
    if switch[Switch].by is WorkedBy.TOUCH:
        flip(world, switch, True)
    elif switch[Switch].by is WorkedBy.TOGGLING and (len(parts) == 1 or all(part.cell != left for part in parts)):
        flip(world, switch, switch.index not in world.on)


def _leave(world: World, who: Who, cell: int) -> None:
    for piece in world.met_in(cell):
        piece.kind.on_leave(world, piece, who)


def _move_hero(world: World, piece: Piece) -> None:
    hero, arrival = world.hero, world.board.arrival(piece)
    if arrival is None or hero.cell != piece.cell or world.blocks_hero(arrival) or world.exit:
        return
    world.tell(piece[Moves].leaving, piece.cell, piece.index)
    _leave(world, hero, piece.cell)
    hero.cell = arrival
    hero.px, hero.py = world.board.centre(arrival)
    world.tell(piece[Moves].arriving, arrival)
    for other in world.met_in(arrival):
        if not other.has(Moves):  # One move never leads to another, so no loop of them can hang a tick.
            _enter(world, other, hero, piece.cell)


def _unlock(world: World, piece: Piece) -> None:
    hero, colour = world.hero, piece[Lock].key
    if colour != MASTER_KEY:
        spent = hero.keys.index(colour)
        hero.keys = hero.keys[:spent] + hero.keys[spent + 1 :]
    for part in world.board.cells_of(piece):
        world.remove(part)
        lift_barrier(world, part, part.cell)
        world.tell(EventKind.DOOR_OPEN, part.cell, part.index)
