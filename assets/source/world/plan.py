"""Where the keep's storeys and rooms are, in the world map's pixels."""

from typing import NamedTuple

WIDTH, HEIGHT = 640, 1056
MIDDLE = WIDTH // 2
BAY, STAIRWELL, OUTER_WALL = 80, 18, 10
WALL, BOARDS, SLAB = 42, 10, 12  # A storey, from its ceiling down.
STOREY = WALL + BOARDS + SLAB
TILE_WIDTH = 128  # Of a lit room's tile, which also holds the stairwell beside it.
_LOWEST_CEILING = 944

# From the bottom up: each storey's number of rooms.
FLOORS = {"cellars": (5, 5), "mines": (5, 5), "garrison": (5, 5), "ice": (4, 4), "tower": (3, 2, 2, 2, 1)}


class Storey(NamedTuple):
    floor: str
    number: int  # From 0, at the very bottom.
    bays: int

    @property
    def top(self) -> int:
        return _LOWEST_CEILING - self.number * STOREY

    @property
    def way(self) -> int:
        """The line that the hero walks."""
        return self.top + WALL + 5

    @property
    def heading(self) -> int:
        return -1 if self.number % 2 else 1

    @property
    def half(self) -> int:
        """From the middle to the inside of its outer walls."""
        return self.bays * BAY // 2 + STAIRWELL

    @property
    def ladder(self) -> int:
        """The x of the ladder that leads up from its far end."""
        return MIDDLE + self.heading * (self.half - STAIRWELL // 2)


class Room(NamedTuple):
    storey: Storey
    number: int  # Within its floor, in walking order.
    x: int  # Its middle.

    @property
    def lamps(self) -> list[tuple[int, int]]:
        """The foot of each flame."""
        return [(self.x + side * 16, self.storey.top + 24) for side in (-1, 1)]


def _rooms() -> list[Room]:
    rooms: list[Room] = []
    for storey in STOREYS:
        first = sum(room.storey.floor == storey.floor for room in rooms)
        for bay in range(storey.bays):
            rooms.append(Room(storey, first + bay, MIDDLE + storey.heading * (2 * bay + 1 - storey.bays) * BAY // 2))
    return rooms


_STACK = [(floor, bays) for floor, storeys in FLOORS.items() for bays in storeys]
STOREYS = [Storey(floor, number, bays) for number, (floor, bays) in enumerate(_STACK)]
ROOMS = _rooms()
GROUND = STOREYS[4].top + WALL + BOARDS
BEACON = MIDDLE, STOREYS[-1].top - SLAB - 18  # The foot of its flame.
