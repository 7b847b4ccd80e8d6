"""The committed tilesets of foes are what their sources build."""

from xml.etree import ElementTree

from PIL import Image

from assets.source import foes


def test_the_tilesets_match_their_sources():
    for tileset in foes.tilesets():
        picture, document = tileset.built()
        assert tileset.tsx.read_text(encoding="utf-8") == document, "run `python -m assets.source foes`"
        with Image.open(tileset.png) as file:
            assert file.tobytes() == picture.tobytes(), "run `python -m assets.source foes`"


def test_the_tiles_that_maps_place_keep_their_numbers():
    def figures(name):
        tiles = ElementTree.parse(foes.tileset.TSX.with_stem(name)).findall("tile[@type='monster']")
        return {int(tile.get("id")): tile.find("*/property[@name='figure']").get("value") for tile in tiles}

    enemies = [name for name in ("rat", "bat", "crossbow orc", "penguin", "librarian") for _ in range(4)]
    assert dict(enumerate(enemies)).items() <= figures("foes").items()
    bosses = ("The Rat King", "Old Grinder", "The Sergeant", "The Icebox", "The Snuffer")
    assert dict(enumerate(bosses)).items() <= figures("bosses").items()
