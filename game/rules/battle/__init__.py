"""The Den's battles: pure, seeded rules that return events."""

from game.rules.battle.arithmetic import (
    TOP_EXPERIENCE,
    TOP_LEVEL,
    damage,
    experience_earned,
    experience_for,
    health_stat,
    level_at,
    other_stat,
)
from game.rules.battle.creature import MOST_MOVES, Creature
from game.rules.battle.elements import Element, effectiveness_of
from game.rules.battle.encounter import Encounter, encounter, wild_foe
from game.rules.battle.events import Event, Side
from game.rules.battle.fight import Fight, fight
from game.rules.battle.species import Lesson, Move, Species, Stats

__all__ = [
    "MOST_MOVES",
    "TOP_EXPERIENCE",
    "TOP_LEVEL",
    "Creature",
    "Element",
    "Encounter",
    "Event",
    "Fight",
    "Lesson",
    "Move",
    "Side",
    "Species",
    "Stats",
    "damage",
    "effectiveness_of",
    "encounter",
    "experience_earned",
    "experience_for",
    "fight",
    "health_stat",
    "level_at",
    "other_stat",
    "wild_foe",
]
