"""Lays a level's things out for a seed, with what its crates hide and its scatters add."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.errors import MazewickError
from game.rules.declaration import FILLS, KINDS
from game.rules.geometry import STEPS
from game.rules.level import Level, Thing


class LayoutError(MazewickError):
    def __init__(self, message: str, thing: Thing) -> None:
        super().__init__(message)
        self.thing = thing


def lay_out(level: Level, seed: int) -> list[Thing]:
    """Cosmetic things come last, so that adding a torch renumbers nothing that the rules read."""
    things = [thing for thing in level.things if not KINDS[thing.kind].cosmetic]
    present = {thing.kind for thing in things}
    for kind in KINDS.values():
        if kind.name in present:
            things += list(kind.lay_out(level, things, seed))
    return things + [thing for thing in level.things if KINDS[thing.kind].cosmetic]


def wholes(things: Sequence[Thing]) -> Iterator[list[int]]:
    """The cells of each thing that `fills` its rectangle, as places in the list.

    They are joined by touch and likeness, and not by their object, which the fingerprint knows nothing of.
    """
    filling = [place for place, thing in enumerate(things) if thing.props.get(FILLS.name)]
    at, joined = defaultdict(list), set()
    for place in filling:
        at[things[place].x, things[place].y].append(place)
    for first in filling:
        if first in joined:
            continue
        joined.add(first)
        whole, likeness = [first], (things[first].kind, things[first].traits)
        for part in whole:
            for other in (p for dx, dy in STEPS for p in at[things[part].x + dx, things[part].y + dy]):
                if other not in joined and (things[other].kind, things[other].traits) == likeness:
                    joined.add(other)
                    whole.append(other)
        yield whole
