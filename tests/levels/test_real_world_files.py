"""Files as other programs and computers leave them."""

import json
import struct
import zipfile
import zlib

import pytest

from game.errors import MazewickError
from game.levels import load_level, load_pack
from game.levels.authoring.packing import write_zip
from game.levels.picture import Shape
from game.rules.geometry import Cell
from tests.support.packs import PLAIN, write_pack
from tests.support.places import SAMPLES
from tests.support.tiled_maps import Maps, cells, image_bytes, item, layer, objects, properties, tag

FILES = SAMPLES / "faults" / "files"
ENDS = objects(item(id=1, type="start", x=0, y=0), item(id=2, type="exit", x=16, y=0))


@pytest.fixture
def maps(tmp_path):
    return Maps(tmp_path)


def messages(loaded):
    return [(problem.severity, problem.message) for problem in loaded.level.problems]


@pytest.mark.parametrize(
    "name", ["trailing-comma", "comment", "curly-quotes", "one-backslash", "names-cp850.zip", "names-cp866.zip"]
)
def test_a_sample_pack_opens_with_nothing_amiss(name):
    pack = load_pack(FILES / name)
    (entry,) = pack.all_levels
    assert (pack.read_problems, pack.load(entry.id).level.errors) == ((), ())


def test_the_sample_maps_open():
    assert messages(load_level(FILES / "automap-tileset.tmx")) == []
    ((severity, message),) = messages(load_level(FILES / "unused-missing-image.tmx"))
    assert (severity, "tile 1: deleted.png: there is no such file" in message) == ("warning", True)
    assert load_level(FILES / "capsule.tmx").level.counts()["wall"] == 28


@pytest.mark.parametrize(
    "tileset",
    [
        tag("tileset", firstgid=50, source="gone.tsx"),
        tag("tileset", tag("image", source="gone.png"), firstgid=50, tilewidth=16, tileheight=16),
        tag("tileset", tag("tile", tag("image", source="gone.png"), id=0), firstgid=50),
    ],
    ids=["tileset", "sheet", "tile"],
)
def test_a_missing_file_stops_only_a_map_that_shows_it(maps, tileset):
    tilesets = tag("tileset", firstgid=1, source="tiles.tsx") + tileset
    for unused in (layer([[1] * 4] * 3), layer([[50] * 4] * 3, visible=0)):
        ((severity, message),) = messages(maps.read(unused, ENDS, tilesets=tilesets))
        assert (severity, "gone." in message) == ("warning", True)
    write_zip(load_pack(write_pack(maps.folder, {}, levels=["map.tmx"])), maps.folder / "p.zip", {})
    assert load_pack(maps.folder / "p.zip").load("map.tmx").level.errors == ()
    for used in (layer([[50] * 4] * 3), objects(item(gid=50, x=0, y=16))):
        with pytest.raises(MazewickError, match=r"map\.tmx: tileset.*gone\....: there is no such file"):
            maps.read(used, ENDS, tilesets=tilesets)


class OldName(zipfile.ZipInfo):
    """Written as the bytes that code page 437 gives it, with no flag."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("cp437"), self.flag_bits


def old_zip(path, encoding, files, extra=lambda raw, name: b""):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            member = OldName()
            member.filename, member.extra = name.encode(encoding).decode("cp437"), extra(name.encode(encoding), name)
            archive.writestr(member, content)
    return path


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        *(("cp437", "Größe"), ("cp850", "Ørkenø"), ("cp852", "Łódź"), ("cp857", "Mağara"), ("cp737", "Σπηλιά")),
        *(("cp1251", "Пещера"), ("cp862", "מערה"), ("cp874", "ถ้ำ"), ("cp932", "表ソ"), ("cp936", "迷宫")),
        *(("cp936", "图"), ("cp949", "동굴"), ("cp950", "功蓋"), ("utf-8", "Café")),
    ],
)
@pytest.mark.parametrize("named_by", ["index", "map"])
def test_a_zips_names_are_read_in_any_code_page(tmp_path, encoding, word, named_by):
    level = f"{word}/{word}.tmx" if named_by == "index" else "a.tmx"
    picture = f"{word}/{word}.png" if named_by == "map" else f"{word}/a.png"
    image = tag("imagelayer", tag("image", source=picture if named_by == "map" else "a.png"))
    files = {"index.json": json.dumps({"levels": [level]}), level: PLAIN.replace("</map>", f"{image}</map>")}
    pack = load_pack(old_zip(tmp_path / "p.zip", encoding, files | {picture: image_bytes()}))
    assert pack.load(level).files[1] == pack.folder / picture


def test_a_zips_field_for_the_true_name_is_believed(tmp_path):
    def true_name(raw, name):
        return struct.pack("<HHBI", 0x7075, 5 + len(name.encode()), 1, zlib.crc32(raw)) + name.encode()

    files = {"index.json": '{"levels": ["a.tmx"]}', "a.tmx": PLAIN, "Клад.tmx": PLAIN}
    assert load_pack(old_zip(tmp_path / "p.zip", "cp866", files, true_name)).bonus_levels[0].id == "Клад.tmx"


def test_a_capsule_and_an_opacity_come_from_xml_json_or_a_template(maps):
    maps.file("t.tx", tag("template", item("<capsule/>", type="wall", width=64, height=128, opacity=0.25)))
    shape = {"type": "wall", "width": 64, "height": 128, "capsule": True, "opacity": 0.25}
    for loaded in (
        maps.read(objects(item(template="t.tx")), height=8),
        maps.read_json({"type": "objectgroup", "objects": [shape]}, height=8),
    ):
        (art,) = loaded.picture.layers[0].objects
        assert (art.shape, art.opacity) == (Shape.CAPSULE, 0.25)
        box = {(x, y) for x in range(4) for y in range(8)}
        assert box - set(cells(loaded.level, Cell.WALL)) == {(0, 0), (3, 0), (0, 7), (3, 7)}


def test_a_blend_mode_that_is_not_drawn_is_named(maps):
    ((severity, message),) = messages(maps.read(tag("group", layer([[1] * 4] * 3), mode="color-burn"), ENDS))
    assert (severity, '"color-burn" of layer "Tiles"' in message) == ("warning", True)


def test_a_list_gives_pages_words_or_its_one_object(maps):
    def listed(name, *items, kind=None):
        entries = "".join(tag("item", type=kind, value=value) for value in items)
        return tag("properties", tag("property", entries, name=name, type="list"))

    things = objects(
        item(listed("text", "One.", "Two."), id=3, type="sign", x=32, y=0),
        item(listed("drops", "coin:2", "heart"), id=4, type="scatter", x=0, y=32),
        item(listed("switch", 6, kind="object"), id=5, type="gate", x=48, y=0),
        item(properties(), id=6, type="lever", x=0, y=16),
        item(listed("switch", 6, 3, kind="object"), id=7, type="gate", x=48, y=16),
    )
    level = maps.read(ENDS, things).level
    assert level.of_kind("sign")[0].props["text"] == "One.\n\nTwo."
    assert level.of_kind("scatter")[0].props["drops"] == (("coin", 2), ("heart", 1))
    assert level.of_kind("gate")[0].props["switch"][:2] == (0, 1)
    assert "switch of the gate at 3,1 is \"['object 6', 'object 3']\"" in level.errors[0].message
