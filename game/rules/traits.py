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
    SWITCH = auto()
    COINS = auto()


class Power(StrEnum):
    BOMBS = auto()
    FIRE = auto()
    CLOAK = auto()


class WorkedBy(StrEnum):
    WEIGHT = auto()  # on while someone or something stands on it
    TOGGLING = auto()  # changes each time that the hero enters
    TOUCH = auto()  # comes on when the hero enters
    FLAME = auto()  # comes on when he walks against it, or a bolt or blast reaches it
    REMOVAL = auto()  # comes on when it is taken or broken


@dataclass(frozen=True)
class Unmodelled(Trait):
    """Its hooks do something that no trait tells, so the prover makes no argument about its level."""


@dataclass(frozen=True)
class Start(Trait):
    """The hero begins here."""


@dataclass(frozen=True)
class WayOut(Trait):
    """Entering it wins. Its barrier is there until its condition is met and its wiring, if any, is on."""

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

    slides: bool = False  # on until it is stopped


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
class Carries(Trait):
    """As `OneWay`, and it moves whoever does not step off its side."""

    step: Step
    reverses: bool = False  # while it is powered


@dataclass(frozen=True)
class Slippery(Trait):
    """Whoever comes onto it goes on the same way."""


@dataclass(frozen=True)
class Unless(Trait):
    """It does not stop, hurt, bar, carry or slide a hero who holds this item."""

    item: str


@dataclass(frozen=True)
class Shoots(Trait):
    """Fires a dart at the start of each period, while its wiring, if any, is on."""

    step: Step
    period: int
    phase: int = 0


@dataclass(frozen=True)
class Switch(Trait):
    """Also on at the tick `after`, or once the actor that it `watches` is down to `at_health`."""

    by: WorkedBy
    color: str = ""
    after: int = 0
    watches: Link | None = None
    at_health: int = 0
    duration: int = 0  # ticks until it goes off by itself; 0 for never
    starts_on: bool = False


@dataclass(frozen=True)
class Listener(Trait):
    """Hears the switch at `link`, or else those of its colour."""

    link: Link | None = None
    color: str = ""
    inverted: bool = False
    needs: int | str = "any"  # or "all"

    @property
    def is_wired(self) -> bool:
        return bool(self.link or self.color)


@dataclass(frozen=True)
class Hurts(Trait):
    """Hits whoever touches it, while its wiring, if any, is on: always, or in the first half of each period."""

    period: int = 0
    phase: int = 0
    hero: bool = True
    actors: bool = False

    def is_up(self, tick: int) -> bool:
        return not self.period or 2 * ((tick + self.phase) % self.period) < self.period


@dataclass(frozen=True)
class Grants(Trait):
    """The hero takes it by standing on it or, if it is solid, by walking into it."""

    event: EventKind
    key: str = ""
    score: int = 0
    ticks: int = 0
    lives: int = 0  # It stays where it is while he has the most.
    giant_steps: int = 0
    item: str = ""
    power: Power | None = None
    creature: tuple[str, int] | None = None  # a species and a level, for the Den


@dataclass(frozen=True)
class Conceals(Trait):
    """Nothing in its cell is seen or heard until the hero has been under it. The rules never read it."""


@dataclass(frozen=True)
class Says(Trait):
    """Words for the player. The rules never read them."""

    text: str
    after_losses: int = 0
    is_spoken: bool = False  # once, with the clock stopped, and not shown whenever he is near
    speaker: str = ""
    portrait: str = ""


# Promises


@dataclass(frozen=True)
class Shutter(Trait):
    """Its barrier is gone while it is powered, and comes back once nothing is in its cell."""


@dataclass(frozen=True)
class Fleeting(Trait):
    """It is in `World.absent` while it is not powered. A solid one comes back once nothing is in its cell."""


@dataclass(frozen=True)
class Changes(Trait):
    """Gives the actors of the piece at `link` these of a monster's properties, each time that it is powered."""

    link: Link | None
    body: Mapping[str, Any]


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
