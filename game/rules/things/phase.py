"""Changes a monster in mid-fight."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.board import Piece
from game.rules.breeding import MONSTER_PROPERTIES, transform
from game.rules.declaration import Kind, Property, Props
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Changes, Trait
from game.rules.wiring import WIRING, is_working, listener
from game.rules.world import World

_SETTABLE = tuple(
    replace(declared, default=None, summary="As a monster's. Left empty, the monster keeps its own.")
    for declared in MONSTER_PROPERTIES
)


class Phase(Kind):
    name = "phase"
    summary = "Each time its switch goes on, its monster takes the properties that are set here. It is never seen."
    properties = (
        Property("monster", "object", None, "The monster, or a spawner for all its own."),
        *WIRING,
        *_SETTABLE,
    )
    may_be_in_a_wall = True

    def traits(self, props: Props) -> Iterable[Trait]:
        return Changes(props["monster"], _set_in(props)), listener(props)

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        if not thing.props["monster"] or thing.props["monster"][:2] not in layout.lairs:
            yield "has no monster to change. Point its monster at one."
        elif not _set_in(thing.props):
            yield "changes nothing. Give it one of a monster's properties, such as attack."

    def on_start(self, world: World, piece: Piece) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        if is_working(world, piece) == (piece.index in world.on):
            return
        world.on ^= {piece.index}
        changed = {source.index for source in world.board.changed_by(piece)} if piece.index in world.on else ()
        for actor in world.actors:
            if actor.breed.piece in changed:
                transform(world, actor, piece[Changes].body)


def _set_in(props: Props) -> Props:
    return {declared.name: props[declared.name] for declared in _SETTABLE if props[declared.name] is not None}
