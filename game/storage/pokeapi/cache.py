"""Replies kept on disk by what they describe, whichever server gave them, so that nothing is fetched twice."""

import hashlib
import io
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from game.errors import MazewickError, printable
from game.files import reason, write_atomically
from game.storage.documents import DamagedError, encode, parse, read_document, shaped
from game.storage.pokeapi.connection import Connection, NotFoundError, sprite_url
from game.storage.pokeapi.replies import Pokemon, Reference, SpeciesReply
from game.storage.species_imported import decode_sprite

T = TypeVar("T")

CACHE_VERSION = 1


class _Entry(Struct):
    version: int
    reply: object


class CachedApi:
    def __init__(self, connection: Connection, home: Path) -> None:
        self._connection = connection
        self._folder = home / "pokeapi-cache"

    def pokemon(self, key: str) -> Pokemon:
        """Kept under its name and its number, since people may ask by either."""
        if cached := self._read(f"pokemon-{key}", Pokemon):
            return cached
        try:
            found = self._fetch("pokemon", key, Pokemon)
        except NotFoundError:
            found = self._usual_variety(key)
        for alias in {key, found.name, str(found.id)}:
            self._write(f"pokemon-{alias}", found)
        return found

    def linked(self, kind: str, reference: Reference, shape: type[T]) -> T:
        return self._cached(f"{kind}-{reference.name}", shape, lambda: self._fetch(kind, reference.key, shape))

    def sprite(self, named: str) -> bytes:
        name = f"sprite-{hashlib.sha256(ascii(named).encode()).hexdigest()[:16]}"
        return self._cached(name, bytes, lambda: self._fetch_sprite(named))

    def _usual_variety(self, key: str) -> Pokemon:
        """Some species are listed only by variety: mimikyu is mimikyu-disguised. It keeps the species' name."""
        species = self._fetch("pokemon-species", key, SpeciesReply)
        found = self._fetch("pokemon", species.usual_variety.key, Pokemon)
        found.name = species.name
        return found

    def _cached(self, name: str, shape: type[T], fetch: Callable[[], T]) -> T:
        found = self._read(name, shape)
        if found is None:
            found = fetch()
            self._write(name, found)
        return found

    def _fetch(self, kind: str, key: str, shape: type[T]) -> T:
        try:
            return shaped(parse(self._connection.resource(kind, key)), shape)
        except DamagedError as error:
            raise MazewickError(
                f"the reply for {kind}/{key} is cut short or is not PokeAPI's: {error}. "
                "Try again, or check the server's address."
            ) from error

    def _fetch_sprite(self, named: str) -> bytes:
        url = sprite_url(self._connection.api, named)
        if url is None:
            raise MazewickError(f"it is on another host, which was not called ({printable(named)[:200]}).")
        image = decode_sprite(self._connection.get(url))
        if image is None:
            raise MazewickError("the reply is not a whole PNG picture of a sprite's size.")
        png = io.BytesIO()
        image.save(png, "PNG", optimize=True)
        return png.getvalue()

    def _read(self, name: str, shape: type[T]) -> T | None:
        """A damaged entry counts as missing, and is fetched again."""
        try:
            return shaped(read_document(self._folder / f"{name}.json", _Entry, CACHE_VERSION).reply, shape)
        except (OSError, MazewickError):
            return None

    def _write(self, name: str, reply: object) -> None:
        try:
            write_atomically(self._folder / f"{name}.json", encode(_Entry(CACHE_VERSION, reply)))
        except OSError as error:
            raise MazewickError(f"{self._folder} cannot be written: {reason(error)}. Make it writable.") from error
