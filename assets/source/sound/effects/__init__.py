"""The sound effects, by the name that the game plays them under."""

from assets.source.sound.effects import den, interface, world
from assets.source.sound.waves import Signal


def effects() -> dict[str, Signal]:
    events = world.pickups() | world.machinery() | world.hero() | world.fighting()
    return events | interface.menus() | interface.fanfares() | den.attacks() | den.moments()
