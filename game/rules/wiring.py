"""Switches, and the pieces that listen to them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.declaration import COLOURS, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import TICKS_PER_SECOND, Cell
from game.rules.traits import Listener, Switch, WorkedBy

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.board import Piece
    from game.rules.world import World

TICK: Final = EventKind.named("tick")  # a timed switch is running out
KINDLE: Final = EventKind.named("kindle")
GUTTER: Final = EventKind.named("gutter")
_TOLD: Final = {  # going off, and going on
    WorkedBy.WEIGHT: (EventKind.SWITCH_OFF, EventKind.SWITCH_ON),
    WorkedBy.TOGGLING: (EventKind.SWITCH_OFF, EventKind.SWITCH_ON),
    WorkedBy.TOUCH: (EventKind.SWITCH_OFF, EventKind.TRIGGER),
    WorkedBy.FLAME: (GUTTER, KINDLE),
}

WIRING = (
    Property("switch", "object", None, "The plate, lever, trigger or brazier that works it."),
    Property("color", "label", "", "With no `switch`: the switches of this colour work it.", choices=COLOURS),
    Property("inverted", "flag", False, "It works while its switch is off instead."),
    Property("needs", "amount", "any", "How many switches of its colour must be on.", choices=("any", "all"), lowest=1),
)
SWITCH_COLOUR = Property("color", "label", "", "It works everything of this colour. Any word will do.", choices=COLOURS)
DURATION = Property(
    "duration",
    "seconds",
    0,
    "Seconds until it goes off again, or for a plate, after its weight leaves; 0 for no timer.",
)


def listener(props: Props) -> Listener:
    """The trait of a class with the `WIRING` properties."""
    return Listener(props["switch"], props["color"], props["inverted"], props["needs"])


def is_wired(piece: Piece) -> bool:
    return Listener in piece.traits and piece[Listener].is_wired


def is_powered(world: World, piece: Piece) -> bool:
    board = world.board
    switches, wanted = board.switches_of[piece.index], board.switches_wanted[piece.index]
    is_on = not world.on.isdisjoint(switches) if wanted == 1 else board.count_switches(switches & world.on) >= wanted
    return is_on != piece[Listener].inverted


def is_working(world: World, piece: Piece) -> bool:
    """Powered, or with no wiring to wait for."""
    return not is_wired(piece) or is_powered(world, piece)


def flip(world: World, switch: Piece, on: bool) -> None:
    if on == (switch.index in world.on):
        return
    works = switch[Switch]
    together = (switch,) if works.by in (WorkedBy.WEIGHT, WorkedBy.REMOVAL) else world.board.cells_of(switch)
    for part in together:
        world.on = world.on | {part.index} if on else world.on - {part.index}
        if works.duration:
            _set_lapse(world, part, on and works.by is not WorkedBy.WEIGHT)
    if works.by in _TOLD:
        world.tell(_TOLD[works.by][on], switch.cell, switch.index)
    for piece in world.board.listeners_of.get(switch.index, ()):
        if piece.index not in world.gone and not world.is_hidden(piece):
            piece.kind.on_switch(world, piece)


def run_down(world: World) -> None:
    """Timed switches tick twice a second, faster in their last, and then go off."""
    for index, due in sorted(world.lapses.items()):
        left, switch = due - world.tick, world.board.pieces[index]
        if left <= 0:
            flip(world, switch, False)
        elif left % (10 if left < TICKS_PER_SECOND else 30) == 0:
            world.tell(TICK, switch.cell, index)


def weigh_plates(world: World) -> None:
    weights = [world.hero.cell, *world.boulders]
    for actor in world.actors:
        if not actor.breed.flies:
            weights.append(actor.cell)
    pressed = world.board.plate_cells.intersection(weights)
    if pressed == world.pressed:
        return
    pressed = frozenset(cell for cell in pressed if not world.flags(cell) & Cell.CRATE)
    before, world.pressed = world.pressed, pressed
    # On before off, so that a gate stays open as weight passes from one of its plates to another.
    for cell in (*sorted(pressed - before), *sorted(before - pressed)):
        for piece in world.board.at[cell]:
            if piece.has(Switch) and piece[Switch].by is WorkedBy.WEIGHT:
                if piece[Switch].duration:
                    _set_lapse(world, piece, cell not in pressed)
                if cell in pressed or not piece[Switch].duration:
                    flip(world, piece, cell in pressed)


def notice_wound(world: World, actor: Actor) -> None:
    board = world.board
    for switch in board.health_triggers:
        if actor.health <= switch[Switch].at_health and board.pieces[actor.breed.piece] in board.watched_by(switch):
            flip(world, switch, True)


def _set_lapse(world: World, switch: Piece, is_running: bool) -> None:
    others = {index: due for index, due in world.lapses.items() if index != switch.index}
    world.lapses = {**others, switch.index: world.tick + switch[Switch].duration} if is_running else others
