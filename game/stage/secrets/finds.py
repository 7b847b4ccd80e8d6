"""Which roofs the hero has lifted and which false walls he has opened, and when, so that a rewind can undo it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from game.rules.geometry import HALF, STEPS, UNIT, Cell, sign
from game.rules.level import Level
from game.rules.traits import Conceals
from game.rules.world import World

Spot = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Secret:
    """A set of touching roofs, or one cell of false wall."""

    spots: frozenset[Spot]
    is_room: bool

    @property
    def index(self) -> tuple[list[int], list[int]]:
        """Picks its cells from a grid that is indexed [y, x]."""
        return [y for _, y in self.spots], [x for x, _ in self.spots]


def _beside(spot: Spot) -> list[Spot]:
    return [(spot[0] + dx, spot[1] + dy) for dx, dy in STEPS]


def _touching(spots: Iterable[Spot]) -> Iterator[frozenset[Spot]]:
    left = set(spots)
    while left:
        group = [left.pop()]
        for spot in group:  # It grows as the search spreads.
            joined = left.intersection(_beside(spot))
            left -= joined
            group += joined
        yield frozenset(group)


class Finds:
    def __init__(self, level: Level) -> None:
        self._level = level
        roofs = ((thing.x, thing.y) for thing in level.things if thing.has(Conceals))
        self.rooms = [Secret(spots, is_room=True) for spots in _touching(roofs)]
        self._room_at = {spot: room for room in self.rooms for spot in room.spots}
        self._walls: dict[Spot, Secret] = {}
        self.found: dict[Secret, int] = {}  # The tick of each, in order.
        self.has_any = bool(self.rooms) or bool((np.frombuffer(level.terrain, np.uint8) & Cell.FALSE_WALL).any())

    def follow(self, world: World) -> list[Secret]:
        """Gives the ones that are newly found."""
        reached = [secret for secret in self._reached(world) if secret not in self.found]
        self.found |= dict.fromkeys(reached, world.tick)
        return list(dict.fromkeys(reached))

    def forget_after(self, tick: int) -> list[Secret]:
        undone = [secret for secret, when in self.found.items() if when > tick]
        for secret in undone:
            del self.found[secret]
        return undone

    def _reached(self, world: World) -> Iterator[Secret]:
        hero = world.hero
        here = x, y = world.board.xy(hero.cell)
        # He passes the centre of his cell only towards one that he can enter, and it opens before he is drawn in it.
        ahead = (x + sign(hero.px % UNIT - HALF), y), (x, y + sign(hero.py % UNIT - HALF))
        if here in self._room_at:
            yield self._room_at[here]
        for spot in filter(self._is_false_wall, (here, *ahead)):
            yield self._walls.setdefault(spot, Secret(frozenset([spot]), is_room=False))
            # A false wall is the doorway of the room behind it, or it would open on to more rock.
            yield from (self._room_at[near] for near in (spot, *_beside(spot)) if near in self._room_at)

    def _is_false_wall(self, spot: Spot) -> bool:
        return self._level.contains(*spot) and bool(self._level.terrain_at(*spot) & Cell.FALSE_WALL)
