"""Lays a level's things out for a seed, with what its crates hide and its scatters add."""

from game.errors import MazewickError
from game.rules.declaration import KINDS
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
