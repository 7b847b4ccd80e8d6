"""What a species and a move are. The annotations are the schema that every data file is checked against."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.battle.arithmetic import TOP_LEVEL
from game.rules.battle.elements import Element

# An id is also a file name, so it is kept to characters that are safe everywhere.
ID_PATTERN = r"\A[a-z0-9][a-z0-9-]{0,63}\Z"
Id = Annotated[str, Meta(pattern=ID_PATTERN)]
Name = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]{1,64}\Z")]
About = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]{0,120}\Z")]
Amount = Annotated[int, Meta(ge=1, le=999)]
Elements = Annotated[tuple[Element, ...], Meta(min_length=1, max_length=2)]
LearnLevel = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    name: Name
    type: Element
    category: Literal["physical", "special"]
    power: Amount
    accuracy: Annotated[int, Meta(ge=1, le=100)] | None  # None never misses.


class Stats(Struct, frozen=True, forbid_unknown_fields=True):
    health: Amount
    attack: Amount
    defense: Amount
    special_attack: Amount
    special_defense: Amount
    speed: Amount


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    level: LearnLevel
    move: Move


class Species(Struct, frozen=True, forbid_unknown_fields=True):
    """Whole in itself, moves included, so that an imported one can travel inside a save."""

    id: Id
    name: Name
    types: Elements
    base: Stats
    base_experience: Amount
    lessons: Annotated[tuple[Lesson, ...], Meta(min_length=1, max_length=200)]
    about: About = ""

    def __post_init__(self) -> None:
        if len(set(self.types)) < len(self.types) or len({it.move.id for it in self.lessons}) < len(self.lessons):
            raise ValueError("a type or a move is listed twice")

    @property
    def first_level(self) -> int:
        """The lowest level at which it can fight."""
        return min(lesson.level for lesson in self.lessons)

    def moves_at(self, level: int) -> tuple[Move, ...]:
        return tuple(lesson.move for lesson in self.lessons if lesson.level <= level)
