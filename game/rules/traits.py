"""What a piece does, as plain values. The engine acts on them, and the prover, lint and the stage read them.

The engine does all that a trait says, except for those under "Promises", which a mechanic's own hooks keep.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, TypeVar

from game.rules.events import EventKind
from game.rules.geometry import Step
from game.rules.links import Link


class Trait:
    pass


T = TypeVar("T", bound=Trait)


class HasTraits:
    __slots__ = ()
    traits: Mapping[type[Trait], Trait]

    def has(self, wanted: type[Trait]) -> bool:
        return wanted in self.traits

    def trait(self, wanted: type[T]) -> T | None:
        return self.traits.get(wanted)  # type: ignore[return-value]  # A cast would cost a call, many times a tick.

    def __getitem__(self, wanted: type[T]) -> T:
        """A trait that it is known to have."""
        return self.traits[wanted]  # type: ignore[return-value]


class Force(StrEnum):
    BLAST = auto()
    BOLT = auto()
    GIANT = auto()


class Opens(StrEnum):
    AUTO = auto()
    KEY = auto()
    ALWAYS = auto()
    CLEARED = auto()


class WorkedBy(StrEnum):
    WEIGHT = auto()  # on while someone or something stands on it
    TOGGLING = auto()  # changes each time that the hero enters
    TOUCH = auto()  # comes on when the hero enters


@dataclass(frozen=True)
class Unmodelled(Trait):
    """Its hooks do something that no trait tells, so the prover makes no argument about its level."""


@dataclass(frozen=True)
class Start(Trait):
    """The hero begins here."""


@dataclass(frozen=True)
class WayOut(Trait):
    """Entering it wins. Its barrier is there while it is closed."""

    opens: Opens = Opens.ALWAYS
    secret: bool = False


@dataclass(frozen=True)
class Barrier(Trait):
    """Sets `Cell` bits in its cell: for good, unless another trait opens, breaks or moves it."""

    bits: int


@dataclass(frozen=True)
class Lock(Trait):
    """The hero removes it by walking into it with a key of this colour."""

    key: str


@dataclass(frozen=True)
class Breakable(Trait):
    by: frozenset[Force]
    event: EventKind = EventKind.CRATE_BREAK


@dataclass(frozen=True)
class Covers(Trait):
    """Whatever shares its cell is hidden, and does nothing, until it is broken. `hides` is a class that it adds."""

    hides: str = ""


@dataclass(frozen=True)
class Pushable(Trait):
    """The hero pushes it, barrier and all. It presses plates and fills pits."""


@dataclass(frozen=True)
class Moves(Trait):
    """Puts the hero who enters on the centre of another cell, unless that is blocked: `to`, or else `by` from here."""

    to: Link | None = None
    by: Step | None = None
    leaving: EventKind = EventKind.PORTAL_IN
    arriving: EventKind = EventKind.PORTAL_OUT


@dataclass(frozen=True)
class OneWay(Trait):
    """Nobody enters or leaves its cell against this step."""

    step: Step


@dataclass(frozen=True)
class Switch(Trait):
    """Also on at the tick `after`, or once the actor that it `watches` is down to `at_health`."""

    by: WorkedBy
    color: str = ""
    after: int = 0
    watches: Link | None = None
    at_health: int = 0


@dataclass(frozen=True)
class Listener(Trait):
    """Hears the switch at `link`, or else those of its colour."""

    link: Link | None = None
    color: str = ""
    inverted: bool = False

    @property
    def is_wired(self) -> bool:
        return bool(self.link or self.color)


@dataclass(frozen=True)
class Hurts(Trait):
    """Hits the hero in its cell: always, or in the first half of each period."""

    period: int = 0
    phase: int = 0

    def is_up(self, tick: int) -> bool:
        return not self.period or 2 * ((tick + self.phase) % self.period) < self.period


@dataclass(frozen=True)
class Grants(Trait):
    """The hero takes it by standing on it."""

    event: EventKind
    key: str = ""
    score: int = 0
    ticks: int = 0
    lives: int = 0  # It stays where it is while he has the most.
    giant_steps: int = 0
    creature: tuple[str, int] | None = None  # a species and a level, for the Den


@dataclass(frozen=True)
class Says(Trait):
    """Words for the player. The rules never read them."""

    text: str


# Promises


@dataclass(frozen=True)
class Shutter(Trait):
    """Its barrier is gone while it is powered, and comes back once nothing is in its cell."""


@dataclass(frozen=True)
class Collapses(Trait):
    """Becomes a pit `delay` after it is powered or, with no wiring, after the hero leaves it."""

    delay: int = 0


@dataclass(frozen=True)
class Releases(Trait):
    """Actors come from its cell: one that `is_itself` as the level starts, or `count` on its timer."""

    name: str
    body: Mapping[str, Any]  # a monster's properties
    is_itself: bool = True
    is_soldier: bool = False
    count: int = 1
