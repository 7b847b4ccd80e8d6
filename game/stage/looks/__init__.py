"""How each mechanic looks and sounds, a file a mechanic. Nothing else on the stage names a class.

Every file here is found by itself. It may hold a `ThingLook` for each class, a `MindLook` for each mind, and `EFFECTS`
for its events. Whatever has none gets a plain default.
"""

import importlib
import pkgutil
from collections.abc import Callable

from game.levels.picture import WHITE
from game.rules.actor import Actor
from game.rules.board import Piece
from game.rules.events import Event, EventKind
from game.rules.world import World
from game.stage.drawing.bursts import sparks
from game.stage.drawing.effects import Effect
from game.stage.looks.base import MIND_LOOKS, THING_LOOKS, MindLook, ThingLook

PLAIN_EFFECT = Effect((sparks(5, WHITE, speed=2),))
_PLAIN_THING, _PLAIN_MIND = ThingLook(), MindLook()

# A function in place of an effect chooses one when the event comes.
EFFECTS: dict[EventKind, Effect | Callable[[World, Event], Effect]] = {}
for _found in pkgutil.iter_modules(__path__):
    EFFECTS |= getattr(importlib.import_module(f"{__name__}.{_found.name}"), "EFFECTS", {})


def look_of(piece: Piece) -> ThingLook:
    return THING_LOOKS.get(piece.name, _PLAIN_THING)


def mind_look_of(actor: Actor) -> MindLook:
    return MIND_LOOKS.get(actor.breed.mind, _PLAIN_MIND)


def effect_of(world: World, event: Event) -> Effect:
    effect = EFFECTS.get(event.kind, PLAIN_EFFECT)
    return effect if isinstance(effect, Effect) else effect(world, event)
