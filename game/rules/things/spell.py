"""Powers that are picked up."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Property, Props
from game.rules.events import EventKind
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Grants, Power, Trait

SPELL = EventKind.named("spell")


class Spell(Kind):
    name = "spell"
    summary = "A pick-up that grants a power for the rest of the level."
    properties = (Property("grants", "choice", "bombs", "The power.", choices=("bombs", "fire", "cloak")),)

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Grants(SPELL, power=Power(props["grants"]))

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        power = thing.props["grants"]
        if getattr(layout.level.settings, power):
            yield f"grants {power}, which the hero has from the start. Turn the map's {power} off."
