import json

import pytest

from game.errors import MazewickError
from game.levels import lint_pack, load_level, load_pack
from game.levels.authoring.adding import add_level
from game.levels.authoring.index_edits import with_entries
from game.levels.authoring.starter import new_project
from game.levels.world_map.lint import lint_world_map, world_map_of
from tests.support.command import mazewick
from tests.support.packs import PLAIN, write_pack
from tests.support.real_tiled import essence, resave


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "p", {"a.tmx": PLAIN}, levels=[{"file": "a.tmx", "formerly": "nook"}], bonus_levels=[])


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_level_in_a_new_project_is_walled_plays_and_shares_its_tilesets(tmp_path):
    folder = new_project(tmp_path / "p").folder
    before = everything_in(folder)
    done = mazewick("add", folder, "Zoë's <Nook>")
    assert (done.returncode, 'as level 2, with the id "zoës-nook"' in done.stdout) == (0, True)
    assert everything_in(folder).keys() - before.keys() == {folder / "zoës-nook.tmx"}
    level = load_pack(folder).load("zoës-nook").level
    assert (level.settings.title, level.problems) == ("Zoë's <Nook>", ())
    assert level.counts() == {"wall": 2 * (level.width + level.height - 2), "start": 1, "exit": 1}
    index = json.loads((folder / "index.json").read_bytes())
    assert all(entry["id"] for entry in index["levels"] + index["bonus_levels"])


@pytest.mark.parametrize(
    ("name", "file", "level_id", "title"),
    [
        (None, "level-2.tmx", "level-2", "Level 2"),
        ("nook", "nook.tmx", "nook-2", "Nook"),
        ("../Up/CON", "up-con.tmx", "up-con", "../Up/CON"),
        ("CON", "con-level.tmx", "con-level", "CON"),
        ("maps\\deep_end.tmx", "maps/deep_end.tmx", "deep_end", "Deep end"),
    ],
)
def test_any_name_gives_a_file_in_the_pack_and_an_id_of_its_own(pack, name, file, level_id, title):
    entry = add_level(pack, name, bonus=False).level
    assert (entry.file, entry.id, entry.title) == (file, level_id, title)
    assert load_level(entry.path, root=pack).level.problems == ()


def test_a_map_that_is_there_is_listed_as_it_is_from_its_own_folder(pack):
    write_pack(pack, {"maps/b.tmx": PLAIN, "p.tiled-project": "{}"}, levels=["a.tmx"], bonus_levels=[])
    added = add_level(pack / "maps", str(pack / "maps" / "b.tmx"), bonus=False)
    assert (added.is_new, added.level.path.read_text(), lint_pack(added.pack)) == (False, PLAIN, [])


def test_bonus_levels_that_were_only_found_keep_their_ids_and_order(pack):
    write_pack(pack, {"y.tmx": PLAIN, "z.tmx": PLAIN}, levels=["a.tmx"])
    assert add_level(pack, "Gold", bonus=True).pack.outline.bonus_levels == ("y.tmx", "z.tmx", "gold")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *(("A", "listed already"), ("a.tmx", "listed already"), ("b", "there already"), ("b.tmx", "not a Tiled map")),
        *(("?!", "no letter"), ("../c.tmx", "outside"), ("index.json", "not a level"), ("c.properties", "no such")),
    ],
)
def test_a_refusal_changes_nothing(pack, name, words):
    (pack / "b.tmx").write_text("mine")
    before = everything_in(pack.parent)
    with pytest.raises(MazewickError, match=words):
        add_level(pack, name, bonus=False)
    assert everything_in(pack.parent) == before


@pytest.mark.parametrize(
    "typed",
    [
        '{"levels": ["a"<, "N">], "x": {"levels": []}}',
        '{"levels": [<"N">]}',
        '{\r\n\t“Levels”: [\r\n\t\t{"file": "a"}<,> // first ]\r\n\t\t// "b"<\r\n\t\t"N">\r\n\t]\r\n}',
        "{levels: [\n  'a',<\n  \"N\",>\n]}",
        '{\n  "id": "levels"<,\n  "levels": ["N"]>\n}\n',
        '{"levels": [<\n  "N">\n]}',
    ],
    ids=range(6),
)
def test_the_index_gains_only_what_is_between_angle_brackets(typed):
    parts = typed.replace(">", "<").split("<")
    assert with_entries("".join(parts[::2]), "levels", ["N"]) == "".join(parts)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_index_keeps_its_encoding(pack, encoding):
    (pack / "index.json").write_text('{"title": "Café", "levels": ["a.tmx"], "bonusLevels": null}', encoding)
    assert add_level(pack, "Gold", bonus=True).pack.outline.bonus_levels == ("gold",)
    assert (pack / "index.json").read_bytes().startswith('{"title": "Café"'.encode(encoding))


@pytest.mark.tiled
def test_tiled_opens_a_new_level(pack):
    path = add_level(pack, None, bonus=True).level.path
    assert essence(load_level(resave(path, pack / "saved.tmx")).level) == essence(load_level(path).level)


def test_each_new_level_gets_a_place_and_a_road(tmp_path):
    new_project(tmp_path / "pack")
    for name in ("One", 'Two & "more"', "Three"):
        pack, level, _, has_new_place = add_level(tmp_path / "pack", name, bonus=False)
        assert has_new_place and level.id in {place.level for place in world_map_of(pack).places}
    assert lint_world_map(pack, None) == []
