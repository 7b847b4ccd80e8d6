"""Makes a Level of what a reader found. A wrong property becomes a problem, never an exception."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from game.errors import quoted
from game.rules.catalogue import KINDS, MAP_PROPERTIES, CheckedProps, find_kind
from game.rules.declaration import FILLS, Property
from game.rules.geometry import Cell
from game.rules.hero import MOST_LIVES
from game.rules.level import MOST_THINGS, Level, Link, MapSettings, Placement, Problem, Thing
from game.rules.lint import lint
from game.rules.properties import nearest_name, read_properties
from game.rules.values import default_of

_FALSE_WALL_CANCELS_WALL = bytes(bits & ~Cell.WALL if bits & Cell.FALSE_WALL else bits for bits in range(256))
_MOST_PROBLEMS = 200


def build_level(
    width: int,
    height: int,
    terrain: bytes,
    placements: Sequence[Placement],
    properties: Mapping[str, object],
    origin: tuple[int, int] = (0, 0),
    y_up: bool = False,
    problems: Iterable[Problem] = (),
) -> Level:
    """`terrain` holds Cell bits row by row. `problems` are the reader's own, in the designer's cell numbers."""
    found = list(problems)
    defaults = {declared.name: default_of(declared) for declared in MAP_PROPERTIES}
    settings = _settings(defaults | read_properties(MAP_PROPERTIES, properties, "the map", None, found), found)
    level = Level(width, height, terrain, (), settings, origin, y_up)
    cells = bytearray(terrain)
    things = _things(level, placements, cells, found)
    things.sort(key=lambda thing: (thing.y, thing.x, thing.kind))
    level = replace(level, terrain=bytes(cells.translate(_FALSE_WALL_CANCELS_WALL)), things=tuple(things))
    return _finish(level, found)


def with_overrides(level: Level, properties: Mapping[str, object]) -> Level:
    """A pack's `properties` override the map's and its scatter's."""
    if not properties:
        return level
    found = list(level.read_problems)
    random = [declared for kind in KINDS.values() if kind.is_random for declared in kind.properties]
    values = read_properties((*MAP_PROPERTIES, *random), properties, "the pack's entry", None, found)
    for_scatter = {declared.name: values.pop(declared.name) for declared in random if declared.name in values}
    if for_scatter and not level.is_random:
        message = f"The pack's entry sets {', '.join(for_scatter)}, but the map has no scatter. Add one, or remove it."
        found.append(Problem("warning", message))
    things = tuple(t._replace(props={**t.props, **for_scatter}) if KINDS[t.kind].is_random else t for t in level.things)
    return _finish(replace(level, settings=_settings(asdict(level.settings) | values, found), things=things), found)


def _finish(level: Level, found: list[Problem]) -> Level:
    found = sorted(found, key=lambda problem: problem.severity)[:_MOST_PROBLEMS]
    return replace(level, read_problems=tuple(found), problems=(*found, *lint(level)), fingerprint=_fingerprint(level))


def _settings(values: dict[str, Any], found: list[Problem]) -> MapSettings:
    if values["lives"] > MOST_LIVES:
        found.append(Problem("warning", f"lives is {values['lives']}, but the most is {MOST_LIVES}. Lower it."))
        values["lives"] = MOST_LIVES
    return MapSettings(**values)


def _things(level: Level, placements: Sequence[Placement], cells: bytearray, found: list[Problem]) -> list[Thing]:
    things: list[Thing] = []
    unknown: set[str] = set()
    solid: set[tuple[str, int, int]] = set()
    # A painted tile gives every placement the same mapping, which is then read, and complained of, once.
    read: dict[tuple[str, int], CheckedProps] = {}
    for source, placed in enumerate(placements):
        kind = find_kind(placed.kind)
        if kind is None:
            if placed.kind not in unknown and len(unknown) < _MOST_PROBLEMS:
                unknown.add(placed.kind)
                found.append(_unknown_class(level, placed))
            continue
        x, y = max(placed.x, 0), max(placed.y, 0)
        width, height = min(placed.x + placed.width, level.width) - x, min(placed.y + placed.height, level.height) - y
        if width <= 0 or height <= 0:
            message = f"The {kind.name} at {level.spell(placed.x, placed.y)} is outside the map. Move it inside."
            found.append(level.problem_at("warning", message, placed.x, placed.y))
        elif kind.terrain:
            table = bytes(bits | kind.terrain for bits in range(256))
            for row in range(y * level.width + x, (y + height) * level.width, level.width):
                cells[row : row + width] = cells[row : row + width].translate(table)
        elif (kind.name, x, y) not in solid:
            if kind.is_single:
                solid.add((kind.name, x, y))
            key = (kind.name, id(placed.properties))
            if key not in read:
                owner = f"the {kind.name} at {level.spell(x, y)}"
                own = read_properties(
                    kind.properties,
                    placed.properties,
                    owner,
                    level.name_of(x, y),
                    found,
                    level.settings.other_properties,
                )
                read[key] = CheckedProps(kind.name, own)
            thing = Thing(kind.name, x, y, read[key], source)
            if width * height == 1 or (kind.shape == "cell" and not thing.props[FILLS.name]):
                things.append(thing)
            elif kind.shape == "area":
                things.append(thing._replace(width=width, height=height))
            elif len(things) + width * height <= MOST_THINGS:
                things += [thing._replace(x=x + dx, y=y + dy) for dy in range(height) for dx in range(width)]
            else:
                message = f"The {kind.name} at {level.spell(x, y)} fills too many cells: a level can hold"
                found.append(level.problem_at("error", f"{message} {MOST_THINGS:,} things. Make it smaller.", x, y))
    return things


def _unknown_class(level: Level, placed: Placement) -> Problem:
    near = nearest_name(placed.kind, KINDS)
    mend = f'Did you mean "{near}"?' if near else "The reference lists the classes, and `custom` makes your own."
    where = level.spell(placed.x, placed.y)
    message = f"The class {quoted(placed.kind)} at {where} is unknown, so it is only scenery. {mend}"
    return level.problem_at("warning", message, placed.x, placed.y)


def _fingerprint(level: Level) -> str:
    def read_by_rules(declarations: Sequence[Property], values: Mapping[str, Any]) -> list[tuple[str, Any]]:
        # Defaults are left out, so that a property added in a later release changes no old level's fingerprint.
        chosen = [(d, values[d.name]) for d in declarations if not d.cosmetic]
        return [(d.name, v[:2] if isinstance(v, Link) else v) for d, v in chosen if v != default_of(d)]

    summary = [repr((level.width, level.height, read_by_rules(MAP_PROPERTIES, asdict(level.settings))))]
    described: dict[int, str] = {}
    for thing in level.things:
        if not KINDS[thing.kind].cosmetic:
            if id(thing.props) not in described:
                described[id(thing.props)] = repr(read_by_rules(KINDS[thing.kind].properties, thing.props))
            summary.append(
                f"{thing.kind} {thing.x} {thing.y} {thing.width} {thing.height} {described[id(thing.props)]}"
            )
    return hashlib.sha256(level.terrain + "\n".join(summary).encode()).hexdigest()[:16]
