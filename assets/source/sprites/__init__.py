"""Actors, things and effects."""

from assets.source.canvas import save
from assets.source.sprites import (
    effects,
    exits,
    fighters,
    hazards,
    hero,
    markers,
    master,
    monsters,
    pickups,
    props,
    switches,
    tileset,
)
from assets.source.sprites.atlas import Sprites, write


def subjects() -> dict[str, Sprites]:
    return {
        "hero": hero.sprites(),
        "monsters": monsters.sprites(),
        "guard": fighters.guard(),
        "soldier": fighters.soldier(),
        "master": master.sprites(),
        "exits": exits.sprites(),
        "switches": switches.sprites(),
        "hazards": hazards.sprites(),
        "props": props.sprites(),
        "pickups": pickups.sprites(),
        "markers": markers.sprites(),
        "effects": effects.sprites(),
    }


def build() -> None:
    drawn = subjects()
    write("sprites", drawn)
    save(tileset.picture(drawn), tileset.PNG)
    tileset.TSX.write_text(tileset.document(), encoding="utf-8", newline="\n")
