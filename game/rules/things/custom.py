"""A designer's own thing: each property is a trait."""

from collections.abc import Iterable, Iterator

from game.rules.board import Piece
from game.rules.breaking import lift_barrier
from game.rules.declaration import COLOURS, FACINGS, Kind, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import STEP_OF, Cell
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import (
    Barrier,
    Breakable,
    Carries,
    Fleeting,
    Force,
    Grants,
    Hurts,
    Pushable,
    Slippery,
    Switch,
    Trait,
    Unless,
    WorkedBy,
)
from game.rules.wiring import WIRING, is_working, listener
from game.rules.world import World

ITEM = EventKind.named("item")
SHATTER = EventKind.named("shatter")
APPEAR = EventKind.named("appear")
VANISH = EventKind.named("vanish")
_DEEDS = ("stops", "broken_by", "hurts", "carries", "slippery", "gives")
_TIED_TO_A_CELL = ("gives", "carries", "slippery", "switch", "color")


class Custom(Kind):
    name = "custom"
    summary = "A designer's own thing, made of these properties. With a switch, it is there only while that is on."
    properties = (
        Property("name", "text", "", "For messages and the HUD.", cosmetic=True),
        Property("stops", "choices", "", "What cannot pass.", choices=("feet", "sight", "fire")),
        Property(
            "pushed",
            "choice",
            "no",
            "Pushed as a boulder is: one cell, or on until stopped. It stops feet, presses plates and fills pits.",
            choices=("no", "step", "slide"),
        ),
        Property("broken_by", "choices", "", "What removes it.", choices=("blast", "bolt", "giant")),
        Property("hurts", "choices", "", "Whom it hits on contact.", choices=("hero", "monsters")),
        Property("carries", "choice", "", "As a conveyor, this way.", choices=FACINGS),
        Property("slippery", "flag", False, "As ice."),
        Property("gives", "label", "", "Walking into it takes it, and the hero holds this item."),
        Property("unless", "label", "", "It does not stop, hurt, carry or slide a hero who holds this item."),
        Property("signals", "label", "", "It is a switch of this colour, on once taken or broken.", choices=COLOURS),
        *WIRING,
    )

    def traits(self, props: Props) -> Iterable[Trait]:
        if bits := _bits(props):
            yield Barrier(bits)
        if props["broken_by"]:
            yield Breakable(frozenset(map(Force, props["broken_by"])), SHATTER)
        if props["hurts"]:
            yield Hurts(hero="hero" in props["hurts"], actors="monsters" in props["hurts"])
        if props["unless"]:
            yield Unless(props["unless"])
        if props["signals"]:
            yield Switch(WorkedBy.REMOVAL, props["signals"])
        if props["pushed"] != "no":
            yield Pushable(slides=props["pushed"] == "slide")
            return
        if props["gives"]:
            yield Grants(ITEM, item=props["gives"])
        if props["carries"]:
            yield Carries(STEP_OF[props["carries"]])
        elif props["slippery"]:
            yield Slippery()
        if listener(props).is_wired:
            yield from (Fleeting(), listener(props))

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        props = thing.props
        yield from _clashes(props)
        if listed := [name for name in ("gives", "unless", "signals") if "," in props[name]]:
            yield f"has a list in {listed[0]}, which takes one word. Keep one, or place a thing for each."
        elif props["unless"] and props["unless"] not in layout.items:
            yield f"waits for {props['unless'][:40]}, which nothing gives. Place a custom thing that gives it."

    def on_start(self, world: World, piece: Piece) -> None:
        if piece.has(Fleeting) and not is_working(world, piece):
            _vanish(world, piece)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        if piece.index in world.gone or is_working(world, piece) != (piece.index in world.absent):
            return
        if piece.index not in world.absent:
            _vanish(world, piece)
            world.tell(VANISH, piece.cell, piece.index)
        elif "feet" in piece.props["stops"] and world.is_in_use(piece.cell):
            world.ask_again(piece)
        else:
            world.absent -= {piece.index}
            world.set_flag(piece.cell, _bits(piece.props), True)
            world.tell(APPEAR, piece.cell, piece.index)


def _vanish(world: World, piece: Piece) -> None:
    world.absent |= {piece.index}
    lift_barrier(world, piece, piece.cell)


def _bits(props: Props) -> int:
    stops, is_pushed = props["stops"], props["pushed"] != "no"
    bits = Cell.NO_SIGHT * ("sight" in stops) | Cell.NO_FIRE * ("fire" in stops)
    if is_pushed or "feet" in stops:  # A flier crosses what stops only feet, as it does a pit.
        bits |= (Cell.NO_FEET_UNLESS if props["unless"] else Cell.NO_FEET) | Cell.NO_WINGS * bool(is_pushed or bits)
    return bits


def _clashes(props: Props) -> Iterator[str]:
    is_pushed, is_floor = props["pushed"] != "no", props["carries"] or props["slippery"]
    is_solid = is_pushed or "feet" in props["stops"]
    if not is_pushed and not any(props[name] for name in _DEEDS):
        yield "does nothing. Set a property such as stops, hurts or gives."
    if is_pushed and (ignored := [name for name in _TIED_TO_A_CELL if props[name]]):
        yield f"is pushed, so it ignores {' and '.join(ignored)}. Clear one or the other."
    elif is_solid and is_floor:
        yield "stops feet, so nobody can be carried or slide on it. Take feet out of stops."
    elif props["carries"] and props["slippery"]:
        yield "carries, so slippery does nothing. Clear one of them."
    if is_solid and not is_pushed and "monsters" in props["hurts"]:
        yield "stops feet, so no monster ever touches it. Take feet out of stops, or monsters out of hurts."
    if props["signals"] and not (props["broken_by"] or props["gives"]):
        yield "signals once it is taken or broken, and can be neither. Set gives or broken_by."
    if props["unless"] and not (is_solid or is_floor or "hero" in props["hurts"]):
        yield "does not stop, hurt, carry or slide the hero, so unless does nothing. Clear it."
