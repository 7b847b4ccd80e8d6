"""Where the companion can tell that a secret exit is near."""

from collections.abc import Callable
from itertools import product

from game.rules.traits import WayOut
from game.rules.world import World
from game.stage.secrets.finds import Finds

_REACH = 4  # Cells.
_AROUND = [(x, y) for x, y in product(range(-_REACH, _REACH + 1), repeat=2) if x * x + y * y <= _REACH * _REACH + 1]


class Scent:
    """It comes from the whole room that holds the exit, until the roof lifts. With no roof it comes from the exit."""

    def __init__(self, world: World) -> None:
        exits = {(piece.x, piece.y) for piece in world.board.having(WayOut) if piece[WayOut].secret}
        rooms = Finds(world.level).rooms if exits else []
        self._roofed = {spot for room in rooms if room.spots & exits for spot in room.spots}
        self._bare = exits - self._roofed

    def reaches(self, world: World, hides: Callable[[float, float], bool]) -> bool:
        x, y = world.board.xy(world.hero.cell)
        near = ((x + across, y + down) for across, down in _AROUND)
        return world.outcome == "playing" and any(
            spot in self._bare or (spot in self._roofed and hides(*spot)) for spot in near
        )
