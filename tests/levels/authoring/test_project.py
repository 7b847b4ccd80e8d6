import json
import re
from xml.etree import ElementTree

import pytest

from game.errors import MazewickError
from game.folders import TILEMAPS
from game.levels import lint_pack, load_level, load_pack
from game.levels.authoring.generated import generated_files
from game.levels.authoring.starter import new_project
from game.levels.authoring.tiled_types import TiledTypes
from game.levels.tile_layout import PLACES
from game.rules.catalogue import KINDS, MAP_PROPERTIES
from game.rules.declaration import Kind, Property
from game.rules.values import coerce
from tests.support.packs import tiny_map
from tests.support.real_tiled import essence, resave

SHIPPED_MAPS = sorted(TILEMAPS.rglob("*.tmx"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Made in one place and moved, as a designer's folder will be."""
    made = new_project(tmp_path_factory.mktemp("new") / "Café tales").folder
    return made.rename(tmp_path_factory.mktemp("moved") / "project")


@pytest.fixture
def every_template(project, tmp_path):
    """A map with one instance of each template, in a row."""
    objects = "".join(
        f'<object id="{x + 1}" template="{project}/templates/{kind}.tx" x="{x * 16 + 3}" y="19"/>'
        for x, kind in enumerate(KINDS)
    )
    empty = tiny_map().replace('width="0" height="1"', f'width="{len(KINDS)}" height="2"')
    (tmp_path / "all.tmx").write_text(empty.replace("</objectgroup>", f"{objects}</objectgroup>"), encoding="utf-8")
    return tmp_path / "all.tmx"


def test_the_project_templates_and_reference_follow_the_rules():
    fresh = generated_files()
    stale = [path.name for path, data in fresh.items() if not path.exists() or path.read_bytes() != data]
    assert not stale, "Run: python -m game.levels.authoring"
    assert set(TILEMAPS.glob("templates/*.tx")) <= fresh.keys()


def test_a_new_pack_has_a_secret_and_a_bonus_level_and_needs_nothing_outside(project):
    pack = load_pack(project)
    assert (pack.title, lint_pack(pack), len(pack.bonus_levels)) == ("Café tales", [], 1)
    first, bonus = (load_level(entry.path, root=project).level for entry in pack.all_levels)
    assert (first.has_secret, first.problems, bonus.problems) == (True, (), ())
    for tileset in TILEMAPS.glob("tilesets/*.tsx"):
        copy = ElementTree.parse(project / "tilesets" / tileset.name)
        assert (project / "tilesets" / copy.find("image").get("source")).resolve().parent == project / "tilesets"
        assert tileset.stem not in PLACES or copy.find("wangsets/wangset[@name='Wall']") is not None


def test_two_packs_of_one_name_keep_their_progress_apart(project, tmp_path):
    assert new_project(tmp_path / "Café tales").id != load_pack(project).id


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "index.json").write_text("mine")
    for taken in (tmp_path, tmp_path / "index.json"):
        with pytest.raises(MazewickError, match="not an empty folder"):
            new_project(taken)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.json", "mine")]


def test_tileds_defaults_and_enums_are_what_the_rules_read(project):
    types = json.loads(next(project.glob("*.tiled-project")).read_bytes())["propertyTypes"]
    by_name = {entry["name"]: entry for entry in types}
    assert len(by_name) == len(types) == len({entry["id"] for entry in types})
    for name, properties in {"level": MAP_PROPERTIES, **{n: kind.properties for n, kind in KINDS.items()}}.items():
        for declared, member in zip(properties, by_name[name]["members"], strict=True):
            assert coerce(declared, member["value"]) == coerce(declared, None)
            if declared.type == "choice":
                values = by_name[member["propertyType"]]["values"]
                assert {coerce(declared, value) for value in values} == {declared.default, *declared.choices}


def test_each_template_makes_one_of_its_class(every_template):
    assert load_level(every_template).level.counts() == dict.fromkeys(KINDS, 1)


@pytest.mark.tiled
def test_tiled_reads_the_templates_as_the_game_does(every_template, tmp_path):
    detached = resave(every_template, tmp_path / "detached.tmx", "--detach-templates")
    assert "template=" not in detached.read_text(encoding="utf-8")
    assert essence(load_level(detached).level) == essence(load_level(every_template).level)


@pytest.mark.tiled
@pytest.mark.parametrize("path", SHIPPED_MAPS, ids=[path.relative_to(TILEMAPS).as_posix() for path in SHIPPED_MAPS])
def test_a_shipped_map_saved_again_by_tiled_is_the_same_level(path, tmp_path):
    shipped, saved = load_level(path).level, load_level(resave(path, tmp_path / "saved.tmx")).level
    assert (essence(saved), saved.problems) == (essence(shipped), shipped.problems)


@pytest.mark.parametrize("pointer", [(16, 17), (17, 16), (31.9, 31.9), (30, 17)])
def test_a_template_dropped_anywhere_in_a_cell_lands_in_that_cell(project, tmp_path, pointer):
    empty = tiny_map().replace('width="0" height="1"', 'width="3" height="3"')
    for template in project.glob("templates/*.tx"):
        item = ElementTree.parse(template).find("object")
        if item.get("width") and not item.get("gid"):  # An area, which is pulled to its size.
            continue
        if item.get("type") not in KINDS:  # For a world map.
            continue
        dropped = f'<object id="1" template="{template}" x="{pointer[0]}" y="{pointer[1]}"/></objectgroup>'
        (tmp_path / "a.tmx").write_text(empty.replace("</objectgroup>", dropped), encoding="utf-8")
        level = load_level(tmp_path / "a.tmx").level
        assert {*((thing.x, thing.y) for thing in level.things), *level.terrain_cells(0xFF)} == {(1, 1)}, template.name


def test_a_template_on_a_corner_of_the_grid_stands_where_any_other_tile_would(project, tmp_path):
    snapped = f'<object id="9" template="{project}/templates/exit.tx" x="16" y="16"/></objectgroup>'
    (tmp_path / "a.tmx").write_text(tiny_map("start", "coin").replace("</objectgroup>", snapped), encoding="utf-8")
    assert load_level(tmp_path / "a.tmx").level.of_kind("exit")[0][1:3] == (1, 0)


def test_the_games_own_templates_keep_their_corner_and_set_nothing(tmp_path):
    ends = "".join(
        f'<object id="{x + 1}" template="{TILEMAPS}/templates/{kind}.tx" x="{x * 16}" y="{y}"/>'
        for x, (kind, y) in enumerate((("start", 16), ("wall", 0), ("monster", 16), ("gate", 16), ("exit", 16)))
    )
    plain = tiny_map("start", "wall", "monster", "gate", "exit")
    (tmp_path / "plain.tmx").write_text(plain)
    (tmp_path / "a.tmx").write_text(re.sub("<object .*/>", lambda _: ends, plain), encoding="utf-8")
    assert essence(load_level(tmp_path / "a.tmx").level) == essence(load_level(tmp_path / "plain.tmx").level)


def test_the_project_gives_later_tileds_nothing_to_import_over_its_layer_classes(project):
    written = json.loads(next(project.glob("*.tiled-project")).read_bytes())
    assert "objectTypesFile" not in written
    for_layers = {entry["name"] for entry in written["propertyTypes"] if "layer" in entry.get("useAs", ())}
    assert for_layers == {*KINDS, "place", "road", "scenery"}


def test_needs_is_one_choice_among_words_and_numbers_that_the_game_reads():
    (needs,) = [entry for entry in TiledTypes().for_project() if entry["name"] == "Needs"]
    (declared,) = [each for each in KINDS["gate"].properties if each.name == "needs"]
    assert not needs["valuesAsFlags"]
    assert [coerce(declared, value) for value in needs["values"]][:4] == ["any", "all", 2, 3]


def test_a_property_that_takes_any_word_can_be_typed_into():
    labels = [each for kind in KINDS.values() for each in kind.properties if each.type == "label"]
    assert {each.name for each in labels} >= {"color", "gives", "unless", "signals"}
    assert {(each["type"], each.get("propertytype")) for each in TiledTypes().attributes(labels)} == {("string", None)}


def test_a_new_class_with_new_kinds_of_property_needs_no_edit(monkeypatch):
    properties = (
        Property("facing", "choice", "in", "", ("in", "out")),
        Property("throws", "some new list", "", "Whom | what.", ("hero", "boulders")),
        Property("tint", "some new word", None, ""),
    )
    spring = Kind()
    spring.name, spring.summary, spring.properties = "spring", "Throws.", properties
    monkeypatch.setitem(KINDS, "spring", spring)
    files = {path.name: data.decode() for path, data in generated_files().items()}
    types = {entry["name"]: entry for entry in json.loads(files["mazewick.tiled-project"])["propertyTypes"]}
    facing, throws, tint = types["spring"]["members"]
    assert (types[facing["propertyType"]]["values"], "up" in types["Facing"]["values"]) == (["in", "out"], True)
    assert (types[throws["propertyType"]]["valuesAsFlags"], tint["type"], tint["value"]) == (True, "string", "")
    assert "<point />" in files["spring.tx"]
    assert r"| `spring` | `throws` | any of `hero`, `boulders` |  | Whom \| what. |" in files["reference.md"]
