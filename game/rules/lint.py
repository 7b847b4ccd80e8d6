"""Mistakes that show in a level without playing it. An error stops it from being played; a warning does not."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import cast

from game.errors import quoted
from game.rules.catalogue import first_class_with
from game.rules.declaration import KINDS, Kind
from game.rules.geometry import Cell
from game.rules.layout import LayoutError, lay_out, wholes
from game.rules.level import Level, Problem, Thing
from game.rules.traits import (
    Barrier,
    Changes,
    Covers,
    Grants,
    Listener,
    Moves,
    Pushable,
    Releases,
    Shutter,
    Start,
    Switch,
    T,
    WayOut,
    WorkedBy,
)

_MOST_OF_A_KIND = 50
_MAZE_CODES = {Start: "1 (2 in Bomber Quest)", WayOut: "2 (4 in Bomber Quest)"}
_NO_SWITCH = (
    "has no switch. Point its switch at a plate, lever, trigger, brazier or thing that signals, or give both one color."
)

Spot = tuple[int, int]


class Layout:
    """A level's things, with what its crates and scatters add, for `Kind.lint` to look through."""

    def __init__(self, level: Level, things: list[Thing]) -> None:
        self.level = level
        self.by_class: dict[str, list[Thing]] = defaultdict(list)
        for thing in things:
            self.by_class[thing.kind].append(thing)
        self._things = things

    def having(self, trait: type[T]) -> list[tuple[Thing, T]]:
        return [(thing, cast(T, thing.traits[trait])) for thing in self._things if trait in thing.traits]

    @cached_property
    def keys(self) -> set[str]:
        return {gift.key for _, gift in self.having(Grants)}

    @cached_property
    def items(self) -> set[str]:
        return {gift.item for _, gift in self.having(Grants)}

    @cached_property
    def has_coins(self) -> bool:
        return any(gift.score for _, gift in self.having(Grants))

    @cached_property
    def lairs(self) -> set[Spot]:
        """Where monsters come from."""
        return {(thing.x, thing.y) for thing, releases in self.having(Releases) if not releases.is_soldier}

    @cached_property
    def changed(self) -> set[Spot]:
        """The lairs that a phase points at."""
        return {(changes.link.x, changes.link.y) for _, changes in self.having(Changes) if changes.link}

    @cached_property
    def actors(self) -> set[Spot]:
        return {(thing.x, thing.y) for thing, releases in self.having(Releases) if releases.is_itself}

    @cached_property
    def arrivals(self) -> set[Spot]:
        return {(moves.to.x, moves.to.y) for _, moves in self.having(Moves) if moves.to}


def lint(level: Level) -> list[Problem]:
    try:
        layout = Layout(level, lay_out(level, 0))
    except LayoutError as error:
        unlaid = Layout(level, list(level.things))
        return [*_start(unlaid), level.problem_at("error", str(error), error.thing.x, error.thing.y)]
    problems = [*_start(layout), *islice(_piled(layout), _MOST_OF_A_KIND)]
    if not layout.having(WayOut):
        problems.append(_missing(level, WayOut))
    own = (_own(layout, kind) for kind in KINDS.values() if type(kind).lint is not Kind.lint)
    for complaints in map(_once_an_area, (_walled_in(layout), _wiring(layout), *own)):
        problems += [_warn(level, *found) for found in islice(complaints, _MOST_OF_A_KIND)]
        if more := sum(1 for _ in complaints):
            problems.append(Problem("warning", f"There are {more} more like the last."))
    return problems


def _once_an_area(complaints: Iterator[tuple[Thing, str]]) -> Iterator[tuple[Thing, str]]:
    """A painted pond is one mistake, and not one in each cell. Things come row by row."""
    seen = set()
    for thing, words in complaints:
        before = ((thing.x - 1, thing.y), *((thing.x + dx, thing.y - 1) for dx in (-1, 0, 1)))
        if not any((thing.kind, words, spot) in seen for spot in before):
            yield thing, words
        seen.add((thing.kind, words, (thing.x, thing.y)))


def _warn(level: Level, thing: Thing, complaint: str) -> Problem:
    colour = thing.props.get("color")
    called = thing.props.get("name", "")[:40]
    name = " ".join(filter(None, (colour and colour[:20], thing.kind, called and quoted(called))))
    return level.problem_at("warning", f"The {name} at {level.spell(thing.x, thing.y)} {complaint}", thing.x, thing.y)


def _missing(level: Level, trait: type[Start] | type[WayOut]) -> Problem:
    kind = first_class_with(trait).name
    is_maze = level.y_up
    mend = f"Give a cell the code {_MAZE_CODES[trait]}" if is_maze else f"Place an object or a tile of class {kind}"
    return Problem("error", f"The level has no {kind}. {mend}.")


def _start(layout: Layout) -> Iterator[Problem]:
    level, starts = layout.level, [thing for thing, _ in layout.having(Start)]
    if not starts:
        yield _missing(level, Start)
    elif len(starts) > 1:
        cells = " and ".join(level.spell(start.x, start.y) for start in starts[:2])
        message = f"The level has {len(starts)} starts, such as {cells}. Keep exactly one."
        yield level.problem_at("error", message, starts[1].x, starts[1].y)
    else:
        start = starts[0]
        here = Layout(level, [thing for thing in level.things if (thing.x, thing.y) == (start.x, start.y)])
        covers = sorted(thing.kind for thing, _ in (*here.having(Covers), *here.having(Pushable)))
        covers += [thing.kind for thing, barrier in here.having(Barrier) if barrier.bits & Cell.WALL]
        if level.terrain_at(start.x, start.y) & Cell.WALL:
            covers += [kind.name for kind in KINDS.values() if kind.terrain == Cell.WALL]
        if covers:
            yield _warn(level, start, f"is inside a {covers[0]}. Move it onto the floor.")._replace(severity="error")
        for way_out, _ in here.having(WayOut):
            yield _warn(level, way_out, "is on the start, and wins only if he steps off and back. Move one of them.")


def _piled(layout: Layout) -> Iterator[Problem]:
    """A cell holds one pushed thing. Two of a class that `is_single` count as one."""
    first_in: dict[Spot, Thing] = {}
    for thing, _ in layout.having(Pushable):
        under = first_in.setdefault((thing.x, thing.y), thing)
        if under is not thing and not (under.kind == thing.kind and KINDS[thing.kind].is_single):
            complaint = f"shares its cell with a {under.kind}, and both are pushed. Move one of them."
            yield _warn(layout.level, thing, complaint)._replace(severity="error")


def _own(layout: Layout, kind: Kind) -> Iterator[tuple[Thing, str]]:
    return ((thing, words) for thing in layout.by_class.get(kind.name, ()) for words in kind.lint(layout, thing))


def _walled_in(layout: Layout) -> Iterator[tuple[Thing, str]]:
    level = layout.level
    for name, things in layout.by_class.items():
        for thing in () if KINDS[name].may_be_in_a_wall else things:
            if level.terrain_at(thing.x, thing.y) & Cell.WALL and not thing.has(Start):
                yield thing, "is inside a wall. Move it, or erase the wall there."


def _wiring(layout: Layout) -> Iterator[tuple[Thing, str]]:
    listeners = layout.having(Listener)
    switches = layout.having(Switch) if listeners else []
    colours = Counter(works.color for _, works in switches if works.color)
    joinable = [thing for thing, works in switches if works.color and works.by is not WorkedBy.REMOVAL]
    for first, *further in wholes(joinable):
        colours[cast(Switch, joinable[first].traits[Switch]).color] -= len(further)
    cells = {(thing.x, thing.y) for thing, _ in switches}
    for thing, hears in listeners:
        heard = int((hears.link.x, hears.link.y) in cells) if hears.link else colours[hears.color]
        if not heard and (hears.is_wired or thing.has(Shutter)):
            yield thing, _NO_SWITCH
        elif not heard and (hears.inverted or hears.needs != Listener.needs):
            yield thing, "has no switch, so inverted and needs do nothing. Give it a switch or a color."
        elif heard and isinstance(hears.needs, int) and hears.needs > heard:
            yield (
                thing,
                f"needs {hears.needs} switches, and hears only {heard}. Give more of them its color, or lower needs.",
            )
