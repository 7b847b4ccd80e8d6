"""The state of a monster or soldier."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

FULL_SUSPICION: Final = 90
# These count for the state only when they are set, so that a level that never uses them keeps its hash.
_WHEN_SET: Final = ("aim", "attack_at", "pace", "stance", "stance_until", "stung_until")
_NOT_ALWAYS: Final = ("breed", *_WHEN_SET)


class Duty:
    """What a guard is doing. Other minds stay on PATROL."""

    PATROL: Final = 0
    INVESTIGATE: Final = 1  # walking to a noise, then looking round
    HUNT: Final = 2  # alerted: after the hero, or searching where he was
    FIGHT: Final = 3


class Stance:
    """What an actor is in the middle of. Some last until `Actor.stance_until`."""

    READY: Final = 0
    ATTACKING: Final = 1  # winding up its attack
    PAWING: Final = 2  # winding up a charge
    DASHING: Final = 3
    DAZED: Final = 4


@dataclass(frozen=True, slots=True)
class Breed:
    """What only a phase changes about an actor."""

    piece: int  # the monster, soldier or spawner that it came from
    name: str  # of its class
    is_soldier: bool
    mind: str
    speed: int  # units a tick
    health: int
    post: int
    facing: int
    beat: tuple[int, ...]  # its route, cell by cell, as one round
    stream: int  # the seed of its own random numbers
    flies: bool
    stopped_by: int  # Cell bits
    finds_way: bool
    shielded: bool
    attack: str  # empty for none
    attack_period: int
    boss: str
    body: Mapping[str, Any] = field(compare=False)  # the properties that all this came from


class Actor:
    __slots__ = (
        "aim",
        "attack_at",
        "breed",
        "cell",
        "draws",
        "duty",
        "dx",
        "dy",
        "facing",
        "foe",
        "goal",
        "health",
        "id",
        "left",
        "leg",
        "looks",
        "pace",
        "path",
        "px",
        "py",
        "rest",
        "scorched_until",
        "stance",
        "stance_until",
        "stung_until",
        "suspicion",
        "swing",
        "target",
    )

    def __init__(self, actor_id: int, breed: Breed, px: int, py: int) -> None:
        self.id = actor_id
        self.breed = breed
        self.px = px
        self.py = py
        self.cell = breed.post
        self.target = breed.post  # the cell whose centre it is walking to
        self.left = 0  # units to go; 0 when it stands
        self.dx = 0
        self.dy = 0
        self.facing = breed.facing  # degrees, one of eight
        self.health = breed.health
        self.draws = 0
        self.rest = 0  # ticks to stand before the next choice
        self.scorched_until = 0
        self.leg = 0  # an index into the beat
        self.path: tuple[int, ...] = ()
        self.duty: int = Duty.PATROL
        self.goal = breed.post
        self.looks = 0  # turns left to make where a search ends
        self.suspicion = 0
        self.foe = -1
        self.swing = 0  # ticks spent within reach of the foe
        self.pace = 0  # units a tick while it is carried or dashes, or 0 for its own speed
        self.stance: int = Stance.READY
        self.aim = 0  # degrees
        self.stance_until = self.attack_at = self.stung_until = 0  # ticks on the world's clock

    @property
    def name(self) -> str:
        return self.breed.name

    def copy(self) -> Actor:
        twin = Actor.__new__(Actor)
        twin.id = self.id
        twin.breed = self.breed
        twin.px = self.px
        twin.py = self.py
        twin.cell = self.cell
        twin.target = self.target
        twin.left = self.left
        twin.dx = self.dx
        twin.dy = self.dy
        twin.facing = self.facing
        twin.health = self.health
        twin.draws = self.draws
        twin.rest = self.rest
        twin.scorched_until = self.scorched_until
        twin.leg = self.leg
        twin.path = self.path
        twin.duty = self.duty
        twin.goal = self.goal
        twin.looks = self.looks
        twin.suspicion = self.suspicion
        twin.foe = self.foe
        twin.swing = self.swing
        twin.pace = self.pace
        twin.stance = self.stance
        twin.aim = self.aim
        twin.stance_until = self.stance_until
        twin.attack_at = self.attack_at
        twin.stung_until = self.stung_until
        return twin

    def state(self) -> tuple[object, ...]:
        state = (self.breed.piece, *(getattr(self, name) for name in self.__slots__ if name not in _NOT_ALWAYS))
        return state + tuple((name, getattr(self, name)) for name in _WHEN_SET if getattr(self, name))
