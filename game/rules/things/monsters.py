"""Monsters, soldiers and spawners. What they decide is in `minds`."""

from collections.abc import Iterable

from game.rules.board import Piece
from game.rules.breeding import BODY, MONSTER_PROPERTIES, release
from game.rules.catalogue import defaults_of
from game.rules.declaration import Kind, Property, Props
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Releases, Trait
from game.rules.ways_out import refresh_exits
from game.rules.wiring import WIRING, is_working, listener
from game.rules.world import World


class Monster(Kind):
    name = "monster"
    summary = "Hits on contact."
    properties: tuple[Property, ...] = MONSTER_PROPERTIES
    rank = 270

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Releases(self.name, props)

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        props = thing.props
        if (thing.x, thing.y) in layout.changed:
            return
        if props.get("finds_way") and props["mind"] in ("wander", "charge"):
            yield f"never heads for the hero with the mind {props['mind']}, so finds_way does nothing. Change one."
        if props.get("attack") == "none" and props["mind"] != "shoot" and _is_set(thing, "attack_period"):
            yield "has an attack_period but no attack. Choose one."

    def on_start(self, world: World, piece: Piece) -> None:
        release(world, piece)


class Soldier(Monster):
    name = "soldier"
    summary = "A guard who fights monsters, and attacks the hero if he sees him. The level is lost when the last falls."
    properties = BODY
    rank = 280

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Releases(self.name, {**defaults_of(Monster.name), **props, "mind": "guard"}, is_soldier=True)


class Spawner(Kind):
    name = "spawner"
    summary = "Releases monsters once its switch is on, or with none, from the start."
    properties = (
        *WIRING,
        Property("delay", "seconds", 0, "Seconds before the first."),
        Property("count", "whole", 1, "How many.", highest=1000),
        Property("period", "seconds", 2, "Seconds between them."),
        *MONSTER_PROPERTIES,
    )
    rank = 150

    def traits(self, props: Props) -> Iterable[Trait]:
        return Releases(Monster.name, props, is_itself=False, count=props["count"]), listener(props)

    def on_start(self, world: World, piece: Piece) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        if piece.props["count"] and piece.index not in world.on and is_working(world, piece):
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


def _is_set(thing: Thing, name: str) -> bool:
    return bool(thing.props[name] != defaults_of(thing.kind)[name])
