"""What happens when someone meets a piece: first whatever its traits say, then its own hook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.breaking import shatter
from game.rules.events import EventKind
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.harm import hit_hero
from game.rules.hero import MASTER_KEY, MOST_LIVES
from game.rules.traits import Barrier, Breakable, Force, Grants, Hurts, Lock, Moves, Switch, WayOut, WorkedBy
from game.rules.ways_out import refresh_exits, win
from game.rules.wiring import flip

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import Who, World


def cross(world: World, who: Who, left: int, entered: int) -> None:
    at = world.board.at
    if left in at:
        _leave(world, who, left)
    if entered in at:
        for piece in world.pieces_at(entered):
            _enter(world, piece, who)


def stand(world: World, who: Who, cell: int) -> None:
    for piece in world.pieces_at(cell):
        if who is world.hero:
            if Grants in piece.traits:
                take(world, piece)
            if Hurts in piece.traits and piece[Hurts].is_up(world.tick):
                hit_hero(world)
        piece.kind.on_stand(world, piece, who)


def bump(world: World, cell: int) -> None:
    hero = world.hero
    for piece in world.pieces_at(cell):
        if hero.giant and piece.has(Breakable) and Force.GIANT in piece[Breakable].by:
            shatter(world, piece)
        elif piece.has(Lock) and piece[Lock].key in hero.keys:
            _unlock(world, piece)
        elif hero.leaning == 1 and (piece.has(Lock) or piece.has(WayOut)):
            world.tell(EventKind.LOCKED, piece.cell, piece.index)
        piece.kind.on_bump(world, piece, hero)


def take(world: World, piece: Piece) -> None:
    hero, gift = world.hero, piece[Grants]
    if gift.lives and hero.lives >= MOST_LIVES:
        return
    world.remove(piece)
    world.tell(gift.event, piece.cell, piece.index)
    world.score += gift.score
    hero.lives = min(MOST_LIVES, hero.lives + gift.lives)
    hero.giant = gift.giant_steps or hero.giant
    if world.time_left is not None:
        world.time_left += gift.ticks
    if gift.key:
        hero.keys = tuple(sorted((*hero.keys, gift.key)))
        refresh_exits(world)


def _enter(world: World, piece: Piece, who: Who) -> None:
    if who is world.hero:
        traits = piece.traits
        if WayOut in traits:
            win(world, piece)
        if Switch in traits and piece[Switch].by is not WorkedBy.WEIGHT:
            flip(world, piece, piece[Switch].by is WorkedBy.TOUCH or piece.index not in world.on)
        if Moves in traits:
            _move_hero(world, piece)
    piece.kind.on_enter(world, piece, who)


def _leave(world: World, who: Who, cell: int) -> None:
    for piece in world.pieces_at(cell):
        piece.kind.on_leave(world, piece, who)


def _move_hero(world: World, piece: Piece) -> None:
    hero, arrival = world.hero, world.board.arrival(piece)
    if arrival is None or hero.cell != piece.cell or world.flags(arrival) & STOPS_FEET or world.exit:
        return
    world.tell(piece[Moves].leaving, piece.cell, piece.index)
    _leave(world, hero, piece.cell)
    hero.cell = arrival
    hero.px, hero.py = world.board.centre(arrival)
    world.tell(piece[Moves].arriving, arrival)
    for other in world.pieces_at(arrival):
        if not other.has(Moves):  # One move never leads to another, so no loop of them can hang a tick.
            _enter(world, other, hero)


def _unlock(world: World, piece: Piece) -> None:
    hero, colour = world.hero, piece[Lock].key
    if colour != MASTER_KEY:
        spent = hero.keys.index(colour)
        hero.keys = hero.keys[:spent] + hero.keys[spent + 1 :]
    world.remove(piece)
    world.set_flag(piece.cell, piece[Barrier].bits if piece.has(Barrier) else Cell.BARRED, False)
    world.tell(EventKind.DOOR_OPEN, piece.cell, piece.index)
