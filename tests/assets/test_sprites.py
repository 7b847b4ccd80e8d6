"""The committed sprites, interface art, font and tileset of things are what their sources build."""

import io
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from assets.source import sprites, ui
from assets.source.canvas import ASSETS, IMAGES
from assets.source.sprites import atlas, tileset
from assets.source.sprites.colors import RAMPS
from assets.source.ui import font
from game.rules.catalogue import KINDS
from game.rules.values import coerce

FONT_FILE = ASSETS / "fonts" / "mazewick.ttf"
STALE = "run `python -m assets.source sprites ui`"


@pytest.fixture(scope="module")
def drawn():
    return {"sprites": sprites.subjects(), "ui": ui.subjects()}


def same_pixels(path, image):
    with Image.open(path) as file:
        return (file.size, file.tobytes()) == (image.size, image.tobytes())


@pytest.mark.parametrize("folder", ["sprites", "ui"])
def test_sheets_and_manifest_match_their_sources(drawn, folder):
    sheets, manifest = atlas.pack(folder, drawn[folder])
    assert (IMAGES / folder / "manifest.json").read_text(encoding="utf-8") == manifest, STALE
    assert [path for path, image in sheets.items() if not same_pixels(IMAGES / path, image)] == [], STALE
    assert set((IMAGES / folder).glob("*.png")) - {tileset.PNG} == {IMAGES / path for path in sheets}


def test_no_name_is_used_twice(drawn):
    names = [name for folder in drawn.values() for subject in folder.values() for name in subject]
    assert len(names) == len(set(names))


def test_everything_alive_moves(drawn):
    for subject in ("hero", "monsters", "guard", "soldier", "master"):
        for name, sprite in drawn["sprites"][subject].items():
            assert len({frame.tobytes() for frame in sprite.frames}) > 1, name


@pytest.mark.parametrize(("subject", "thing"), [("pickups", "key"), ("switches", "badge")])
def test_colours_differ_in_silhouette(drawn, subject, thing):
    frames = [drawn["sprites"][subject][f"{thing}_{color}"].frames[0] for color in RAMPS]
    assert len({frame.getchannel("A").tobytes() for frame in frames}) == len(RAMPS)


def test_the_tileset_matches_its_source(drawn):
    assert tileset.TSX.read_text(encoding="utf-8") == tileset.document(), STALE
    assert same_pixels(tileset.PNG, tileset.picture(drawn["sprites"])), STALE


def test_the_tileset_offers_every_class_with_properties_that_the_rules_accept():
    tiles = ElementTree.parse(tileset.TSX).findall("tile")
    assert {tile.get("type") for tile in tiles} == set(KINDS)
    for tile in tiles:
        declared = {each.name: each for each in KINDS[tile.get("type")].properties}
        for given in tile.iter("property"):
            assert str(coerce(declared[given.get("name")], given.get("value"))) == given.get("value")


def test_the_font_matches_its_source():
    built, committed = TTFont(io.BytesIO(font.font_file())), TTFont(FONT_FILE)
    assert committed.getBestCmap() == built.getBestCmap(), STALE
    assert committed["hmtx"].metrics == built["hmtx"].metrics, STALE
    for name in built.getGlyphOrder():
        assert committed["glyf"][name] == built["glyf"][name], STALE


def test_the_font_covers_european_names():
    latin_1 = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]))
    assert set(latin_1 + "ŁłŚśŻżČčŘřŐőĞğİıŞşȘșȚțŒœ←↑→↓…‘’“”–—") <= set(font.alphabet())


@pytest.mark.parametrize("size", [12, 24, 36])
def test_the_font_is_crisp(size):
    page = Image.new("L", (size * 300, size))
    ImageDraw.Draw(page).text((0, 0), "".join(font.alphabet()), font=ImageFont.truetype(FONT_FILE, size), fill=255)
    assert {shade for _, shade in page.getcolors()} == {0, 255}
