"""Secret exits that are no secret: a false wall keeps the hero's eye off the way in, but not off the room."""

from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.traits import Conceals, Covers, Moves, WayOut
from game.rules.world import World


def in_plain_sight(world: World) -> list[Piece]:
    """Those that he can only get to through a false wall, and that neither a roof nor a crate covers."""
    board = world.board
    bare = [
        way_out
        for way_out in board.exits
        if way_out[WayOut].secret and not any(p.has(Conceals) or p.has(Covers) for p in board.at[way_out.cell])
    ]
    if not bare:
        return []
    openly, at_all = _flood(world, Cell.WALL | Cell.FALSE_WALL), _flood(world, Cell.WALL)
    return [way_out for way_out in bare if way_out.cell in at_all - openly]


def _flood(world: World, barrier: int) -> set[int]:
    board, reached = world.board, {world.hero.cell}
    portals = {portal.cell: board.arrival(portal) for portal in board.having(Moves)}
    for cell in (queue := list(reached)):
        for onward in (*(cell + offset for offset in board.steps), portals.get(cell)):
            if onward is not None and onward not in reached and not board.flags[onward] & barrier:
                reached.add(onward)
                queue.append(onward)
    return reached
