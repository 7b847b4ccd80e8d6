"""What a step tells the stage. The rules never read these."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple


class EventKind(StrEnum):
    STEP = auto()
    COIN = auto()
    KEY = auto()
    CLOCK = auto()
    HEART = auto()
    EGG = auto()
    GIANT = auto()
    SHRINK = auto()
    DOOR_OPEN = auto()
    LOCKED = auto()
    EXIT_OPEN = auto()
    SWITCH_ON = auto()
    SWITCH_OFF = auto()
    TRIGGER = auto()
    GATE_OPEN = auto()
    GATE_CLOSE = auto()
    PUSH = auto()
    PIT_FILL = auto()
    PORTAL_IN = auto()
    PORTAL_OUT = auto()
    RUMBLE = auto()
    CRUMBLE = auto()
    SPAWN = auto()
    BOMB = auto()
    BLAST = auto()
    CRATE_BREAK = auto()
    FIRE = auto()
    IMPACT = auto()
    CLOAK = auto()
    UNCLOAK = auto()
    SUSPECT = auto()
    SPOTTED = auto()
    CLASH = auto()
    WOUND = auto()
    MONSTER_DOWN = auto()
    SOLDIER_DOWN = auto()
    HIT = auto()
    HURRY = auto()
    WON = auto()
    LOST = auto()

    @classmethod
    @cache
    def named(cls, value: str) -> "EventKind":
        """A kind of event that a mechanic declares in its own file. It behaves as those above do."""
        if value.upper() in cls.__members__:
            return cls[value.upper()]
        kind = str.__new__(cls, value)
        kind._name_, kind._value_ = value.upper(), value
        cls._value2member_map_[value] = kind
        return kind

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return EventKind.named, (self.value,)


class Event(NamedTuple):
    kind: EventKind
    px: int  # where, in units
    py: int
    piece: int = -1  # an index into `Board.pieces`
    actor: int = -1  # an `Actor.id`
