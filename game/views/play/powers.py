"""What the player is told about each power."""

from typing import NamedTuple

from game.rules.traits import Power
from game.storage.bindings import Action


class PowerFacts(NamedTuple):
    name: str
    icon: str
    action: Action
    use: str
    boast: str


POWERS = {
    Power.BOMBS: PowerFacts("Bombs", "icon_bomb", Action.BOMB, "Lay a bomb", "Light one, then be elsewhere."),
    Power.FIRE: PowerFacts("Fire", "icon_fire", Action.FIRE, "Throw a bolt", "A little flame goes a long way."),
    Power.CLOAK: PowerFacts("The Cloak", "icon_cloak", Action.CLOAK, "Vanish", "For a moment, nobody sees you."),
}
