"""All the art and the tune of the pack Low Tide. They are written into its folder, as a designer's own would be."""

from pathlib import Path

from PIL import Image

from assets.source.canvas import ASSETS, save
from assets.source.low_tide import creatures, ground, pictures, score, things
from assets.source.low_tide.tileset import built
from assets.source.sound.music import render
from assets.source.sound.waves import write

FOLDER = ASSETS.parent / "tilemaps" / "low_tide" / "art"


def files() -> dict[Path, Image.Image | str]:
    """All but the tune."""
    found: dict[Path, Image.Image | str] = {FOLDER / f"{name}.png": image for name, image in pictures.drawn().items()}
    for name, tiles in (("shore", ground.tiles()), ("things", things.tiles()), ("crab", creatures.crab_tiles())):
        found[FOLDER / f"{name}.png"], found[FOLDER / f"{name}.tsx"] = built(name, tiles)
    return found


def build() -> None:
    for path, content in files().items():
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8", newline="\n")
        else:
            save(content, path)
    write(render(score.TUNE), FOLDER / "shanty.ogg")
