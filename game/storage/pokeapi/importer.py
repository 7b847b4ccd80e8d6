"""An import, as a series of small steps, so that a terminal or a window can show its progress and stop it."""

import re
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from game.errors import MazewickError, printable
from game.rules.battle import Species
from game.rules.battle.species import ID_PATTERN
from game.storage.pokeapi import conversion
from game.storage.pokeapi.cache import CachedApi
from game.storage.pokeapi.connection import TIMEOUT_SECONDS, Connection, NotFoundError, api_url
from game.storage.pokeapi.replies import MoveReply, Pokemon, Sprites, VersionGroup
from game.storage.species import bestiary, species_id
from game.storage.species_imported import IMPORTED_VERSION, Imported, ImportedFolder


@dataclass(frozen=True)
class ImportStep:
    name: str
    share: float  # Of the whole import, from 0 to 1.


@dataclass(frozen=True)
class ImportResult:
    name: str
    species: Species | None  # None if it was refused.
    problem: str = ""  # Why it was refused, or why it has no sprite.


def import_species(
    names: Iterable[str], api: str, home: Path, *, sprites: bool = False, timeout: float = TIMEOUT_SECONDS
) -> Generator[ImportStep | ImportResult, None, None]:
    """Yields one result for each name. A species is written whole or not at all, and one failure stops no other."""
    typed = (part.strip() for name in names for part in name.split(","))
    wanted = {species_id(part): printable(part)[:80] for part in typed if part}
    if not wanted:
        raise MazewickError("Name at least one species to import, such as pikachu.")
    with closing(Connection(api_url(api), timeout)) as connection:
        cached = CachedApi(connection, home)
        for index, (key, name) in enumerate(wanted.items()):
            try:
                for step in _import_one(key, cached, ImportedFolder(home), sprites):
                    yield step if isinstance(step, ImportResult) else ImportStep(name, (index + step) / len(wanted))
            except MazewickError as error:
                yield ImportResult(name, None, f"{name} was not imported: {error}")
        yield ImportStep("", 1.0)


def _import_one(
    key: str, api: CachedApi, folder: ImportedFolder, with_sprites: bool
) -> Generator[float | ImportResult, None, None]:
    yield 0.0
    pokemon = _look_up(key, api)
    groups = conversion.version_groups(pokemon)
    # A group's id says nothing of its age. Only its `order` does.
    orders: list[int] = []
    for group in groups:
        yield 0.1 + 0.4 * len(orders) / len(groups)
        orders.append(api.linked("version-group", group, VersionGroup).order or 0)
    wanted = conversion.learned_in(pokemon, groups[orders.index(max(orders))]) if groups else []
    learned = []
    for index, (level, link) in enumerate(wanted):
        yield 0.5 + 0.4 * index / len(wanted)
        learned.append((level, link, api.linked("move", link, MoveReply)))
    species = conversion.to_species(pokemon, learned)
    yield 0.9
    pictures: list[bytes | None] = [None, None]
    problem = ""
    if with_sprites:
        named = pokemon.sprites or Sprites()
        try:
            for index, url in enumerate((named.front_default, named.front_shiny)):
                pictures[index] = api.sprite(url) if url else None
        except MazewickError as error:
            problem = f"A sprite of {species.name} was not fetched: {error}"
        if pictures[0] is None and not problem:
            problem = f"The server has no sprite of {species.name}."
    folder.add(Imported(IMPORTED_VERSION, species, *pictures))
    yield ImportResult(species.id, species, problem)


def _look_up(key: str, api: CachedApi) -> Pokemon:
    if not re.match(ID_PATTERN, key):
        raise MazewickError("that is not a species name. Use its English name or its number, such as pikachu or 25.")
    _require_foreign(key)
    try:
        pokemon = api.pokemon(key.lstrip("0") or key if key.isdecimal() else key)
    except NotFoundError as error:
        raise MazewickError(
            "the server knows no species of that name (404). Check the spelling and the server's address."
        ) from error
    _require_foreign(pokemon.name)
    return pokemon


def _require_foreign(name: str) -> None:
    if name in bestiary().species:
        raise MazewickError("it is one of the game's own species, which need no import.")
