"""Portals."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Property, Props
from game.rules.geometry import Cell
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Moves, Trait


class Portal(Kind):
    name = "portal"
    summary = "Moves the hero to another portal, unless that one is blocked. One with no `to` is only an arrival."
    properties = (Property("to", "object", None, "The portal, or any other object, where he comes out."),)
    rank = 180

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Moves(to=props["to"])

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        level, to = layout.level, thing.props["to"]
        if to is None and (thing.x, thing.y) not in layout.arrivals:
            yield "leads nowhere. Point its to at another portal."
        elif to and (not level.contains(to.x, to.y) or level.terrain_at(to.x, to.y) & (Cell.WALL | Cell.PIT)):
            yield "leads into a wall or a pit, or off the map. Move what its to points at."
