"""A pack's release, pictures, hero, world map and tunes, and the links between its levels."""

import io
import json
import shutil
import wave
import zipfile
from dataclasses import replace

import pytest

from game.levels import compare_releases, lint_pack, load_pack
from game.levels.authoring.packing import write_zip
from game.levels.packs.formats import novelties
from game.levels.tiled import read_tiled
from game.music_files import MOST_MUSIC_BYTES
from game.rules.catalogue import KINDS
from game.rules.declaration import Property
from tests.support import world_maps
from tests.support.packs import PLAIN, WITH_SECRET, tiny_map, write_pack
from tests.support.tiled_maps import image_bytes

HERO = """<tileset name="h" tilewidth="16" tileheight="16"><image source="../far/hero.png"/>
<tile id="1" type="walk_down"><animation><frame tileid="2" duration="90"/></animation></tile></tileset>"""
world = tiny_map("start").replace("<objectgroup", '<tileset firstgid="1" source="hero.tsx"/><objectgroup')


def silence(frames):
    with wave.open(buffer := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * frames))
    return buffer.getvalue()


def warnings(folder):
    return " | ".join(problem.message for problem in lint_pack(load_pack(folder)))


def packed_version(folder):
    write_zip(load_pack(folder), folder / "out.zip", {})
    return json.loads(zipfile.ZipFile(folder / "out.zip").read("index.json"))["version"]


def test_a_whole_face_travels_in_the_zip_from_wherever_it_lies(tmp_path):
    files = {
        "maps/a.tmx": tiny_map("start", "exit", music="..\\..\\far\\Tune.wav"),
        **{"../far/tune.wav": silence(100), "../far/other.wav": silence(200), "../far/hero.png": image_bytes()},
        **{"../far/hero.tsx": HERO, "../far/world.tmx": world},
        **{f"../far/{width}.png": image_bytes(width) for width in (10, 20, 30)},
    }
    folder = write_pack(
        tmp_path / "work" / "pack",
        files,
        levels=["maps/a.tmx", {"file": "maps/a.tmx", "id": "b", "properties": {"music": "../far/other.wav"}}],
        **{"release": "1.2", "description": ["Two", "lines."], "cover": "../far/10.png"},
        **{"hero": "../far/hero.tsx", "map": "../far/world.tmx", "ending": {"picture": "../far/30.png"}},
        chapters=[{"title": "One", "first_level": "b", "picture": "../far/20.png"}],
    )
    write_zip(load_pack(folder), tmp_path / "p.zip", {})
    shutil.rmtree(tmp_path / "work")

    pack = load_pack(tmp_path / "p.zip")
    assert (pack.release, pack.description, pack.read_problems) == ("1.2", "Two\nlines.", ())
    pictures = pack.cover, pack.picture_of(pack.chapters[0]), pack.picture_of(pack.ending)
    assert [picture.width for picture in pictures] == [10, 20, 30]
    assert (pack.hero.classes, set(pack.hero.tiles)) == ({2: "walk_down"}, {2, 3})
    assert len(read_tiled(pack.map, pack.root).files) == 3
    assert [pack.load(entry.id).music_file.read_bytes() for entry in pack.levels] == [silence(100), silence(200)]


@pytest.mark.parametrize(
    ("key", "value", "complaint"),
    [
        ("cover", "gone.png", "gone.png: there is no such file"),
        ("cover", "a.tmx", "damaged"),
        ("cover", "wide.png", "4,096 pixels"),
        ("cover", ["a"], "not a path"),
        ("hero", "a.tmx", "not a Tiled tileset"),
        ("hero", "hero.tsx", "hero.png: there is no such file"),
        ("map", "gone.tmx", "no such file"),
        ("release", {"a": 1}, "not text"),
        ("description", True, "not text"),
    ],
)
def test_a_bad_extra_gives_a_warning_and_the_default(tmp_path, key, value, complaint):
    files = {"a.tmx": PLAIN, "wide.png": image_bytes(4097, 1), "hero.tsx": HERO}
    pack = load_pack(write_pack(tmp_path, files, levels=["a.tmx"], **{key: value}))
    ((severity, message, *_),) = pack.read_problems
    assert (severity, complaint in message, bool(getattr(pack, key))) == ("warning", True, False)
    assert packed_version(tmp_path) == 1


@pytest.mark.parametrize(
    ("name", "complaint"), [("gone.wav", "no such"), ("a.tmx", "must end in"), ("big.wav", "40 MB")]
)
def test_a_bad_tune_gives_a_warning_and_the_default(tmp_path, name, complaint):
    write_pack(tmp_path, {"a.tmx": tiny_map("start", "exit", music=name)}, levels=["a.tmx"])
    with (tmp_path / "big.wav").open("wb") as file:
        file.truncate(MOST_MUSIC_BYTES + 1)
    loaded = load_pack(tmp_path).load("a.tmx")
    assert (loaded.music_file, loaded.level.errors) == (None, ())
    assert complaint in loaded.level.problems[-1].message


def test_a_zip_shows_no_picture_from_outside_itself(tmp_path):
    (tmp_path / "mine.png").write_bytes(image_bytes())
    write_pack(tmp_path / "p", {"a.tmx": PLAIN}, levels=["a.tmx"], cover=str(tmp_path / "mine.png"))
    pack = load_pack(shutil.make_archive(tmp_path / "p", "zip", tmp_path / "p"))
    assert pack.cover is None
    assert "outside the pack" in pack.read_problems[0].message


def test_the_world_map_is_no_bonus_level_and_a_forgotten_map_is_named(tmp_path):
    world = world_maps.world_map(world_maps.place(1, 1, level="a.tmx"), world_maps.place(0, 0, "start"))
    files = {"a.tmx": PLAIN, "world.tmx": world, "rules.tmx": tiny_map("wall")}
    assert load_pack(write_pack(tmp_path, files, levels=["a.tmx"], map="World.tmx")).bonus_levels == ()
    write_pack(tmp_path, {"more/b.tmx": PLAIN}, levels=["a.tmx"], map="world.tmx", bonus_levels=[])
    (problem,) = lint_pack(load_pack(tmp_path))
    assert '"more/b.tmx" is not in index.json' in problem.message


def test_each_former_id_and_each_bonus_level_goes_to_the_first_that_asks(tmp_path):
    levels = [
        {"file": "s.tmx", "id": "a", "formerly": "old", "unlocks": "y"},
        {"file": "s.tmx", "id": "b", "formerly": ["old", "a", 7, "b"], "unlocks": "y"},
        {"file": "s.tmx", "id": "c", "formerly": {}, "unlocks": "p.tmx"},
    ]
    bonus = [{"file": "p.tmx", "id": "x"}, {"file": "p.tmx", "id": "y"}]
    pack = load_pack(write_pack(tmp_path, {"s.tmx": WITH_SECRET, "p.tmx": PLAIN}, levels=levels, bonus_levels=bonus))
    assert [(entry.formerly, entry.unlocks) for entry in pack.levels] == [(("old",), "y"), (("7",), None), ((), None)]
    for words in ('so was "a"', "still has that id", 'so does "a"', "not the id of a bonus", '"formerly" of "c"'):
        assert words in warnings(tmp_path)
    assert "never unlocks" not in warnings(tmp_path)


def test_a_bonus_level_that_is_tied_to_no_reachable_secret_is_named(tmp_path):
    levels = ["s.tmx", {"file": "p.tmx", "unlocks": "x"}]
    bonus = [{"file": "s.tmx", "id": "x", "unlocks": "y"}, {"file": "p.tmx", "id": "y"}]
    found = warnings(write_pack(tmp_path, {"s.tmx": WITH_SECRET, "p.tmx": PLAIN}, levels=levels, bonus_levels=bonus))
    assert '"x" never unlocks, since "p.tmx" has no secret exit' in found
    assert '"y" never unlocks, since "x" is never unlocked' in found


@pytest.mark.parametrize(
    ("index", "version"),
    [
        ({}, 1),
        ({"version": 2}, 1),
        ({"release": 1}, 2),
        ({"levels": [{"file": "a.tmx", "formerly": "b"}]}, 2),
        ({"levels": [{"file": "a.tmx", "properties": {"music": "mines"}}]}, 1),
        ({"levels": [{"file": "a.tmx", "properties": {"music": "t.wav"}}]}, 2),
    ],
)
def test_a_zip_has_the_oldest_format_that_holds_it(tmp_path, index, version):
    write_pack(tmp_path, {"a.tmx": PLAIN, "t.wav": silence(100)}, **{"levels": ["a.tmx"]} | index)
    assert packed_version(tmp_path) == version


def test_whatever_is_declared_later_is_new_to_format_1(tmp_path, monkeypatch):
    level = load_pack(write_pack(tmp_path, {"a.tmx": PLAIN}, levels=["a.tmx"])).load("a.tmx").level
    way_out = level.things[1]
    monkeypatch.setattr(KINDS["exit"], "properties", (*KINDS["exit"].properties, Property("hums", "flag", False, "")))

    def found(**changes):
        return list(novelties(replace(level, things=(way_out._replace(**changes),))))

    assert found(props={"opens": "key", "hums": False}) == []
    assert found(props={"opens": "coins", "hums": True}) == ["coins", "hums"]
    assert found(kind="spring") == ["spring"]


def test_releases_are_ordered_as_people_number_them():
    ordered = [
        "",
        "0.9",
        "1.0-alpha",
        "1.0 beta 2",
        "1.0b10",
        "1.0rc1",
        "v1",
        "1.0a",
        "1.2",
        "1.9",
        "1.10",
        "2026-01-02",
    ]
    for place, older in enumerate(ordered):
        for newer in ordered[place + 1 :]:
            assert (compare_releases(older, newer), compare_releases(newer, older)) == (-1, 1), (older, newer)
    assert [compare_releases("V1.2.0", other) for other in ("1.2", "winter")] == [0, None]
