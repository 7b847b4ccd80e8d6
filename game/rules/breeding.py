"""Makes actors from a monster's properties, and changes them."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from game.rules.actor import Actor, Breed, Duty, Stance
from game.rules.declaration import FACINGS, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import DEGREES_OF, STOPS_FEET, STOPS_WINGS, sign
from game.rules.links import Route
from game.rules.rng import draw
from game.rules.traits import Changes, Releases
from game.rules.ways_out import refresh_exits

if TYPE_CHECKING:
    from game.rules.board import Board, Piece
    from game.rules.world import World

TRANSFORM = EventKind.named("transform")
_GUARD_HEALTH = 3

BODY = (
    Property("speed", "speed", 2, "Cells a second.", highest=30),
    Property("health", "whole", 0, "0 for the usual: 1, or 3 for a guard or soldier.", highest=1000),
    Property("facing", "choice", "down", "Where it looks at first.", choices=FACINGS),
    Property("route", "route", None, "A polyline or polygon to walk. A guard with none stands and keeps his facing."),
)
MONSTER_PROPERTIES = (
    Property(
        "mind",
        "choice",
        "wander",
        "`wander` roams; `chase` heads straight for the hero; `cunning` also keeps out of blasts; `guard` uses its "
        "eyes; `charge` dashes along a row or column; `shoot` keeps its distance and fires darts.",
        choices=("wander", "chase", "cunning", "guard", "charge", "shoot"),
    ),
    *BODY,
    Property("flies", "flag", False, "It crosses pits, and no floor or plate notices it."),
    Property("finds_way", "flag", False, "It goes round what is between it and the hero."),
    Property("shielded", "flag", False, "It takes no harm."),
    Property(
        "attack",
        "choice",
        "none",
        "`dart` aims at the hero; `ring` fires all round; `slam` hits the floor nearby; `snuff` puts out braziers.",
        choices=("none", "dart", "ring", "slam", "snuff"),
    ),
    Property("attack_period", "seconds", 2, "Seconds from one attack to the next.", lowest=0.1),
    Property("boss", "text", "", "A name. It gets a health bar, the boss tune and the camera's eye.", cosmetic=True),
)


def release(world: World, piece: Piece) -> None:
    board, body = world.board, piece[Releases].body
    for phase in board.having(Changes):
        if phase.index in world.on and piece in board.changed_by(phase):
            body = {**body, **phase[Changes].body}
    actor = Actor(world.born, _breed(board, piece, body, draw(board.seed, world.born)), *board.centre(piece.cell))
    _take_up_duties(world, actor)
    world.born += 1
    world.soldiers += actor.breed.is_soldier
    world.actors = [*world.actors, actor]
    if world.tick:
        world.tell_of(EventKind.SPAWN, actor)
        refresh_exits(world)


def transform(world: World, actor: Actor, changes: Props) -> None:
    was = actor.breed
    body = {**was.body, "health": was.health, **changes}
    actor.breed = _breed(world.board, world.board.pieces[was.piece], body, was.stream)
    if "health" in changes:
        actor.health = actor.breed.health
    if "facing" in changes:
        actor.facing = actor.breed.facing
    if actor.breed.mind != was.mind:
        actor.duty, actor.suspicion, actor.foe, actor.swing = Duty.PATROL, 0, -1, 0
        actor.stance = actor.stance_until = actor.pace = actor.rest = 0
    actor.path = ()
    if (actor.breed.attack, actor.breed.beat) != (was.attack, was.beat):
        _take_up_duties(world, actor)
    world.tell_of(TRANSFORM, actor)


def _breed(board: Board, piece: Piece, body: Props, stream: int) -> Breed:
    mind, attack = body["mind"], body["attack"]
    return Breed(
        piece=piece.index,
        name=piece[Releases].name,
        is_soldier=piece[Releases].is_soldier,
        mind=mind,
        speed=body["speed"],
        health=body["health"] or (_GUARD_HEALTH if mind == "guard" else 1),
        post=piece.cell,
        facing=DEGREES_OF[body["facing"]],
        beat=_beat(board, body["route"]) if body["route"] else (),
        stream=stream,
        flies=body["flies"],
        stopped_by=STOPS_WINGS if body["flies"] else STOPS_FEET,
        finds_way=body["finds_way"],
        shielded=body["shielded"],
        attack=attack if attack != "none" else "dart" if mind == "shoot" else "",
        attack_period=body["attack_period"],
        boss=body["boss"],
        body=body,
    )


def _take_up_duties(world: World, actor: Actor) -> None:
    """It joins its route at the nearest cell, and its first attack is half a period off."""
    breed = actor.breed
    away = [world.board.apart(actor.cell, cell) for cell in breed.beat]
    actor.leg = away.index(min(away)) if away else 0
    actor.attack_at = world.tick + breed.attack_period // 2 if breed.attack else 0
    if actor.stance == Stance.ATTACKING:
        actor.stance = Stance.READY


def _beat(board: Board, route: Route) -> tuple[int, ...]:
    """One round of a route as neighbouring cells: there and back for a polyline."""
    level = board.level
    corners = [(min(max(x, 0), level.width - 1), min(max(y, 0), level.height - 1)) for x, y in route.cells]
    cells = [board.cell(*corners[0])]
    for (x, y), (to_x, to_y) in pairwise(corners + corners[:1] if route.closed else corners):
        wide, tall = abs(to_x - x), abs(to_y - y)
        while (x, y) != (to_x, to_y):
            if (2 * abs(to_x - x) - 1) * tall >= (2 * abs(to_y - y) - 1) * wide and x != to_x:
                x += sign(to_x - x)
            else:
                y += sign(to_y - y)
            cells.append(board.cell(x, y))
    return tuple(cells[:-1] if route.closed else cells + cells[-2:0:-1]) or (cells[0],)
