"""Mistakes in a pack's world map. All are warnings, since the list reaches every level without it."""

from collections.abc import Iterator, Set
from itertools import islice

from game.errors import MazewickError, quoted
from game.levels.packs.pack import Pack
from game.levels.tiled.faults import shortened
from game.levels.world_map.model import Place, WorldMap
from game.levels.world_map.reader import read_world_map
from game.levels.world_map.references import Subject, warning
from game.rules.level import Problem

_MOST_OF_A_SORT = 50
_IN_THE_LIST = "so it is only in the list"


def world_map_of(pack: Pack) -> WorldMap | None:
    """Raises MazewickError if the pack has one that cannot be read."""
    ids = dict(pack.outline.formerly) | {entry.id: entry.id for entry in pack.all_levels}
    return read_world_map(pack.map, ids, pack.root) if pack.map else None


def lint_world_map(pack: Pack, with_secret: Set[str] | None) -> list[Problem]:
    """`with_secret` holds the levels that have a secret exit, if that is known of all."""
    try:
        world = world_map_of(pack)
    except MazewickError as error:
        return [Problem("warning", f"The world map is left out. {shortened(error, pack.folder)}")]
    if not (world and pack.map):
        return []
    sorts = [world.problems, _twins(world), _unplaced(pack, world), _cut_off(world)]
    sorts += [] if with_secret is None else [_secrets(pack, world, with_secret)]
    found = (problem for sort in sorts for problem in islice(sort, _MOST_OF_A_SORT))
    return [Problem("warning", f"World map {quoted(pack.map.name)}: {problem.message}") for problem in found]


def _about(place: Place, rest: str) -> Problem:
    return warning(Subject("place", place.cell), rest)


def _twins(world: WorldMap) -> Iterator[Problem]:
    firsts: dict[object, Place] = {}
    for place in world.places:
        if (first := firsts.setdefault(place.opened_by, place)) is not place:
            yield _about(
                place, "stands for the same level as the one at {},{}. Change or delete one.".format(*first.cell)
            )
        elif not place.is_secret and any(mark.level == place.level for mark in place.needs):
            yield _about(place, "is hidden until its own level is won. Set its after to an earlier level.")


def _unplaced(pack: Pack, world: WorldMap) -> Iterator[Problem]:
    placed = {place.level for place in world.places if not place.is_secret}
    for entry in pack.levels:
        if entry.id not in placed:
            yield warning(
                Subject(f"level {quoted(entry.id)}"), f"has no place, {_IN_THE_LIST}. Add a place with that level."
            )


def _cut_off(world: WorldMap) -> Iterator[Problem]:
    picture = world.picture
    joined = {place for road in world.roads for place in (road.start, road.end)}
    for place in world.places:
        x, y = place.spot
        if not (0 <= x <= picture.width * picture.tile_width and 0 <= y <= picture.height * picture.tile_height):
            yield _about(place, "is outside the map. Move it in, or make the map larger.")
        elif joined and place not in joined:
            yield _about(place, "has no road, so the hero jumps to it. Draw a road from it to another place.")


def _secrets(pack: Pack, world: WorldMap, with_secret: Set[str]) -> Iterator[Problem]:
    known, bonus = {entry.id for entry in pack.all_levels}, {entry.id for entry in pack.bonus_levels}
    for mark in sorted(world.marks_needed):
        if mark.kind == "secret" and mark.level in known - with_secret:
            rest = "has no secret exit, so what has it as its secret_of never shows. Add one, or name another level."
            yield warning(Subject(f"level {quoted(mark.level)}"), rest)
    behind = {place.level for place in world.places if place.is_secret}
    direct = {place.level for place in world.places if not place.is_secret}
    for entry in pack.all_levels if bonus - direct else ():
        if entry.id in with_secret - behind and entry.unlocks not in direct:
            subject = Subject(f"bonus level behind {quoted(entry.id)}")
            yield warning(subject, f"has no place, {_IN_THE_LIST}. Add a place with that secret_of.")
