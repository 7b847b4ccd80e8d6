"""Actors, things and effects."""

from assets.source.sprites import pickups
from assets.source.sprites.atlas import Sprites, write


def subjects() -> dict[str, Sprites]:
    return {"pickups": pickups.sprites()}


def build() -> None:
    write("sprites", subjects())
