"""The committed sprites, interface art, font and tileset of things are what their sources build."""

import io
from types import SimpleNamespace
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
from game.rules.declaration import Property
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
    for subject in ("hero", "monsters", "fighters", "master"):
        for name, sprite in drawn["sprites"][subject].items():
            assert len({frame.tobytes() for frame in sprite.frames}) > 1, name


@pytest.mark.parametrize(("subject", "thing"), [("pickups", "key"), ("switches", "badge")])
def test_colours_differ_in_silhouette(drawn, subject, thing):
    frames = [drawn["sprites"][subject][f"{thing}_{color}"].frames[0] for color in RAMPS]
    assert len({frame.getchannel("A").tobytes() for frame in frames}) == len(RAMPS)


def test_the_tileset_matches_its_source(drawn):
    assert tileset.TSX.read_text(encoding="utf-8") == tileset.document(sprites.tiles()), STALE
    assert same_pixels(tileset.PNG, tileset.picture(sprites.tiles(), drawn["sprites"])), STALE


def test_the_tileset_offers_every_class_with_properties_that_the_rules_accept():
    tiles = ElementTree.parse(tileset.TSX).findall("tile")
    assert {tile.get("type") for tile in tiles} == set(KINDS)
    for tile in tiles:
        declared = {each.name: each for each in KINDS[tile.get("type")].properties}
        for given in tile.iter("property"):
            assert tileset.spelt(coerce(declared[given.get("name")], given.get("value"))) == given.get("value")


def test_the_tiles_of_release_1_keep_their_numbers():
    def meanings(tiles):
        return {n: " ".join([tile.kind, *map(str, tile.properties.values())]) for n, tile in tiles.items()}

    colours, ways = ("gold", "red", "green", "blue"), ("down", "up", "left", "right")
    released = [
        *("start", "exit", "secret_exit", "wall", "false_wall", "pit", "bush", "crate"),
        *(f"{kind} {colour}" for kind in ("key", "door") for colour in colours),
        *("coin", "clock", "heart", "giant", "egg", "sign", "torch", "portal", "trap", "crumble", "boulder"),
        *("spawner", "trigger", "plate", "lever", "gate"),
        *(f"{kind} {colour}" for kind in ("plate", "lever", "gate") for colour in colours),
        *("monster wander", "monster chase", "monster cunning", "monster chase 12"),
        *(f"{kind} {way}" for kind in ("monster guard", "soldier") for way in ways),
        "scatter",
    ]
    assert list(meanings(sprites.tiles()).items())[: len(released)] == list(enumerate(released))


def test_a_new_class_gets_a_plain_tile_at_the_end_which_its_drawing_later_takes_over(monkeypatch, tmp_path):
    before = sprites.tiles()
    facing = Property("facing", "choice", "up", "", choices=tileset.FACINGS)
    monkeypatch.setitem(KINDS, "a_first", SimpleNamespace(properties=(facing,)))
    plain, number = sprites.tiles(), max(before) + 1
    assert plain == before | {number: tileset.Tile("a_first", "plain")}

    monkeypatch.setattr(tileset, "TSX", tmp_path / "things.tsx")
    tileset.TSX.write_text(tileset.document(plain), encoding="utf-8")
    after = tileset.numbered([*tileset.facing_tiles("a_first", "arrow"), *reversed(before.values())])
    assert all(after[n] == tile for n, tile in before.items())
    assert [after[number + n].sprite for n in range(4)] == ["arrow_up", "arrow_down", "arrow_left", "arrow_right"]


def test_a_tile_that_is_no_longer_drawn_keeps_its_number_and_meaning():
    before = sprites.tiles()
    after = tileset.numbered([tile for tile in before.values() if tile.sprite != "key_red"])
    assert tileset.document(after) == tileset.document(before)


def test_a_tile_of_an_undeclared_class_stops_the_build():
    with pytest.raises(SystemExit, match="'sprnig'"):
        tileset.numbered([tileset.Tile("sprnig", "plain")])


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
