"""Monsters, soldiers and spawners. What they decide is in `minds`."""

from collections.abc import Iterable
from itertools import pairwise

from game.rules.actor import Actor, Breed
from game.rules.board import Board, Piece
from game.rules.declaration import FACINGS, Kind, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import DEGREES_OF, sign
from game.rules.links import Route
from game.rules.rng import draw
from game.rules.traits import Listener, Releases, Trait
from game.rules.ways_out import refresh_exits
from game.rules.wiring import WIRING, is_powered, listener
from game.rules.world import World

MINDS = ("wander", "chase", "cunning", "guard")
_GUARD_HEALTH = 3

_MIND = Property(
    "mind",
    "choice",
    "wander",
    "`wander` roams; `chase` heads straight for the hero; `cunning` also keeps out of blasts; `guard` uses its eyes.",
    choices=MINDS,
)
_BODY = (
    Property("speed", "speed", 2, "Cells a second.", highest=30),
    Property("health", "whole", 0, "0 for the usual: 1, or 3 for a guard or soldier.", highest=1000),
    Property("facing", "choice", "down", "Where it looks at first.", choices=FACINGS),
    Property("route", "route", None, "A polyline or polygon to walk. A guard with none stands and keeps his facing."),
)


class Monster(Kind):
    name = "monster"
    summary = "Hits on contact."
    properties: tuple[Property, ...] = (_MIND, *_BODY)
    rank = 270

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Releases(self.name, props)

    def on_start(self, world: World, piece: Piece) -> None:
        release(world, piece)


class Soldier(Monster):
    name = "soldier"
    summary = "A guard who fights monsters, and attacks the hero if he sees him. The level is lost when the last falls."
    properties = _BODY
    rank = 280

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Releases(self.name, {**props, "mind": "guard"}, is_soldier=True)


class Spawner(Kind):
    name = "spawner"
    summary = "Releases monsters once its switch is on, or with none, from the start."
    properties = (
        *WIRING,
        Property("delay", "seconds", 0, "Seconds before the first."),
        Property("count", "whole", 1, "How many.", highest=1000),
        Property("period", "seconds", 2, "Seconds between them."),
        _MIND,
        *_BODY,
    )
    rank = 150

    def traits(self, props: Props) -> Iterable[Trait]:
        return Releases(Monster.name, props, is_itself=False, count=props["count"]), listener(props)

    def on_start(self, world: World, piece: Piece) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        if (
            piece.props["count"]
            and piece.index not in world.on
            and (is_powered(world, piece) or not piece[Listener].is_wired)
        ):
            world.on |= {piece.index}
            world.set_timer(piece, piece.props["delay"], piece.props["count"] - 1)
            refresh_exits(world)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        if left:
            world.set_timer(piece, piece.props["period"], left - 1)
        if piece.cell in world.boulders:
            refresh_exits(world)  # A boulder stops it up, and this one never comes out.
        else:
            release(world, piece)


def release(world: World, piece: Piece) -> None:
    source, board = piece[Releases], world.board
    props, mind = source.body, source.body["mind"]
    breed = Breed(
        piece=piece.index,
        name=source.name,
        is_soldier=source.is_soldier,
        mind=mind,
        speed=props["speed"],
        health=props["health"] or (_GUARD_HEALTH if mind == "guard" else 1),
        post=piece.cell,
        facing=DEGREES_OF[props["facing"]],
        beat=_beat(board, props["route"]) if props["route"] else (),
        stream=draw(board.seed, world.born),
    )
    actor = Actor(world.born, breed, *board.centre(piece.cell))
    if breed.beat:
        away = [abs(x - piece.x) + abs(y - piece.y) for x, y in map(board.xy, breed.beat)]
        actor.leg = away.index(min(away))
    world.born += 1
    world.soldiers += breed.is_soldier
    world.actors = [*world.actors, actor]
    if world.tick:
        world.tell_of(EventKind.SPAWN, actor)
        refresh_exits(world)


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
