"""What a battle tells. Its screen plays these in order and decides nothing."""

from dataclasses import dataclass
from enum import Enum

from game.rules.battle.species import Move


class Side(Enum):
    OURS = "ours"
    FOE = "foe"

    @property
    def other(self) -> "Side":
        return Side.FOE if self is Side.OURS else Side.OURS


@dataclass(frozen=True)
class Attacked:
    side: Side
    move: Move


@dataclass(frozen=True)
class Missed:
    side: Side  # Who was aimed at.


@dataclass(frozen=True)
class Hit:
    side: Side  # Who was hit.
    damage: int
    health: int  # What is left.
    effectiveness: float
    critical: bool


@dataclass(frozen=True)
class Stalled:
    """The moves are settling nothing, so both sides scuffle from here on."""


@dataclass(frozen=True)
class Fainted:
    side: Side


@dataclass(frozen=True)
class Captured:
    is_new: bool  # The first of its species.
    is_kept: bool  # New, or stronger than the one already held.
    adds_shine: bool  # It passed its shiny colours to the collection.


@dataclass(frozen=True)
class Earned:
    experience: int


@dataclass(frozen=True)
class LevelledUp:
    level: int


@dataclass(frozen=True)
class Learned:
    move: Move


Event = Attacked | Missed | Hit | Stalled | Fainted | Captured | Earned | LevelledUp | Learned
