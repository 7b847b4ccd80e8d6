"""A level as the rules read it. Cells count from 0 with y down; `Level.name_of` gives the designer's numbers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from game.rules.catalogue import CheckedProps, Traits, terrain_bits, traits_of
from game.rules.declaration import KINDS
from game.rules.links import Link as Link
from game.rules.links import Route as Route
from game.rules.traits import Covers, Trait, WayOut

MOST_THINGS = 500_000


class Placement(NamedTuple):
    """A classed tile or object as a reader found it. For a rectangle, x and y are its top left cell."""

    kind: str
    x: int
    y: int
    properties: Mapping[str, object] = {}
    width: int = 1
    height: int = 1


class Thing(NamedTuple):
    """A placement with every property present and checked. Times are in ticks, speeds in units a tick."""

    kind: str
    x: int
    y: int
    props: Mapping[str, Any]
    source: int = -1  # the index of its Placement, or -1 for what a crate or a scatter adds
    width: int = 1
    height: int = 1

    @property
    def traits(self) -> Traits:
        return self.props.traits if isinstance(self.props, CheckedProps) else traits_of(self.kind, self.props)

    def has(self, trait: type[Trait]) -> bool:
        return trait in self.traits


def new_thing(kind: str, x: int, y: int, **props: object) -> Thing:
    """One that no designer placed. `props` are as the rules read them."""
    return Thing(kind, x, y, _props_of(kind, tuple(props.items())))


@cache
def _props_of(kind: str, changes: tuple[tuple[str, object], ...]) -> CheckedProps:
    return CheckedProps(kind, dict(changes))


class Problem(NamedTuple):
    """x and y are the designer's own numbers for the cell (`Level.name_of`), ready to show."""

    severity: Literal["error", "warning"]
    message: str
    x: int | None = None
    y: int | None = None


@dataclass(frozen=True)
class MapSettings:
    """The map's properties. `time_limit` and `par` are in ticks, 0 for none."""

    title: str
    hint: str
    lives: int
    time_limit: int
    par: int
    bombs: bool
    fire: bool
    cloak: bool
    dark: bool
    music: str
    dead_ends: bool
    cold_torches: bool = False
    other_properties: str = ""
    daylight: bool = False
    overview: bool = False


@dataclass(frozen=True)
class Level:
    width: int
    height: int
    terrain: bytes = field(repr=False)  # Cell bits, row by row
    things: tuple[Thing, ...] = field(repr=False)
    settings: MapSettings
    origin: tuple[int, int] = (0, 0)  # the lowest x and y as the source numbers them
    y_up: bool = False
    read_problems: tuple[Problem, ...] = field(default=(), repr=False)  # those of `problems` that lint cannot find
    problems: tuple[Problem, ...] = ()
    fingerprint: str = ""

    def name_of(self, x: int, y: int) -> tuple[int, int]:
        return x + self.origin[0], (self.height - 1 - y if self.y_up else y) + self.origin[1]

    def spell(self, x: int, y: int) -> str:
        """A cell as messages write it."""
        return "{},{}".format(*self.name_of(x, y))

    def problem_at(self, severity: Literal["error", "warning"], message: str, x: int, y: int) -> Problem:
        return Problem(severity, message, *self.name_of(x, y))

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    @property
    def is_random(self) -> bool:
        """Whether each attempt should get a new seed."""
        return any(KINDS[kind].is_random for kind in {thing.kind for thing in self.things})

    @property
    def has_secret(self) -> bool:
        covers = (thing.traits[Covers] for thing in self.things if Covers in thing.traits)
        hidden = {cover.hides for cover in covers if isinstance(cover, Covers)} - {""}
        goals = (thing.traits.get(WayOut) for thing in (*self.things, *(new_thing(kind, 0, 0) for kind in hidden)))
        return any(isinstance(goal, WayOut) and goal.secret for goal in goals)

    def of_kind(self, *kinds: str) -> list[Thing]:
        return [thing for thing in self.things if thing.kind in kinds]

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def terrain_at(self, x: int, y: int) -> int:
        return self.terrain[y * self.width + x]

    def terrain_cells(self, bit: int) -> Iterator[tuple[int, int]]:
        marks = self._marks(bit)
        index = marks.find(1)
        while index >= 0:
            yield index % self.width, index // self.width
            index = marks.find(1, index + 1)

    def terrain_counts(self) -> Counter[str]:
        return +Counter({name: self._marks(bit).count(1) for name, bit in terrain_bits().items()})

    def counts(self) -> dict[str, int]:
        """How many of each class there are before any scatter. What a crate hides is not yet there."""
        covered = {(thing.x, thing.y) for thing in self.things if thing.has(Covers)}
        shown = (thing.kind for thing in self.things if thing.has(Covers) or (thing.x, thing.y) not in covered)
        return dict(self.terrain_counts() + Counter(shown))

    def _marks(self, bit: int) -> bytes:
        return self.terrain.translate(bytes(bool(value & bit) for value in range(256)))
