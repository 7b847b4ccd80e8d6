import json
import zipfile

import pytest
from PIL import Image

from game.errors import MazewickError
from game.folders import TILEMAPS
from game.levels import lint_pack, load_pack
from game.levels.authoring.packing import write_zip
from game.levels.authoring.starter import STARTER, new_project
from game.levels.world_map import Mark, read_world_map
from game.levels.world_map.lint import lint_world_map, world_map_of
from tests.support.real_tiled import resave
from tests.support.story import PACK, levels_with_secrets
from tests.support.tiled_maps import properties
from tests.support.world_maps import SMALL, mapped_story, place, road

ONE, TWO, THREE, SECRET, HIGHWAY, BYWAY = SMALL
TILES = (
    '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">'
    f'<image source="t.png" width="32" height="16"/><tile id="1">{properties(after="three.tmx")}</tile></tileset>'
)


def outline(world):
    places = [(place.opened_by, place.spot, place.needs) for place in world.places]
    return places, [(road.points, road.needs) for road in world.roads], world.needs, world.problems


def test_a_line_through_three_places_is_two_roads_and_loose_ends_snap(tmp_path):
    world = world_map_of(mapped_story(tmp_path, (*SMALL[:4], road((3.2, 4.5), (7, 2), (10, 4.2), (16, 5)))))
    assert [(road.start.level, road.end.level, road.points) for road in world.roads] == [
        ("one.tmx", "two.tmx", ((64, 64), (112, 32), (160, 64))),
        ("two.tmx", "three.tmx", ((160, 64), (256, 64))),
    ]


def test_after_works_on_groups_layers_tiles_and_objects(tmp_path):
    Image.new("RGB", (32, 16)).save(tmp_path / "t.png")
    cells = ",".join(["1", "2", *["0"] * 1198])
    layers = (
        f'{TILES}<group name="g">{properties(After="one.tmx")}<layer name="l" width="60" height="20">'
        f'{properties(after=" two.tmx ")}<data encoding="csv">{cells}</data></layer></group>'
    )
    things = [
        f'<object gid="1" x="0" y="{y}">{p}</object>' for y, p in ((16, ""), (32, properties(secret_of="one.tmx")))
    ]
    world = world_map_of(mapped_story(tmp_path, (*SMALL, *things), layers))
    one, two, three = (Mark("won", f"{name}.tmx") for name in ("one", "two", "three"))
    assert world.needs == ({one, two}, {one, two, three}, set(), {Mark("secret", "one.tmx")})
    assert [layer.gids[0, :2].tolist() for layer in world.picture.layers[:2]] == [[1, 0], [0, 2]]


def test_a_renamed_level_keeps_its_place(tmp_path):
    pack = mapped_story(tmp_path)
    index = json.loads(pack.index.read_text())
    index["levels"][1] = {"file": "two.tmx", "id": "second", "formerly": ["two.tmx"]}
    pack.index.write_text(json.dumps(index))
    pack = load_pack(tmp_path)
    assert (world_map_of(pack).places[1].level, lint_pack(pack)) == ("second", [])


def test_an_infinite_map_reaches_as_far_as_its_places(tmp_path):
    pack = mapped_story(tmp_path, (place(-5, -3, level="one.tmx"), TWO, road((-5, -3), (10, 4))))
    pack.map.write_text(pack.map.read_text().replace("<map ", '<map infinite="1" '))
    world = world_map_of(pack)
    assert (world.picture.width, world.picture.height, world.roads[0].points) == (16, 8, ((0, 0), (240, 112)))


@pytest.mark.parametrize(
    ("objects", "said"),
    [
        ((*SMALL, place(30, 2)), "The place at 30,2 stands for nothing"),
        ((*SMALL, place(16, 4, level="tree.tmx")), 'no level has that id. Did you mean "three.tmx"?'),
        ((*SMALL, road((4, 4), (10, 4), after="won.tmx")), 'its after is "won.tmx"'),
        ((*SMALL, place(30, 2, level="two.tmx")), "the same level as the one at 10,4"),
        ((*SMALL, place(30, 2, "plcae")), 'Did you mean "place"?'),
        ((*SMALL, place(30, 2, "road")), "is not a polyline"),
        ((*SMALL, road((4, 4), (30, 9))), "The road at 30,9 ends at no place"),
        ((*SMALL, road((4, 4), (7, 9), (4, 5))), "one place at both ends"),
        ((*SMALL, place(30, 2, secret_of="two.tmx")), '"two.tmx" has no secret exit'),
        ((*SMALL, place(70, 2, level="gold.tmx")), "outside the map"),
        ((ONE, TWO, SECRET), '"three.tmx" has no place'),
        ((ONE, TWO, THREE, HIGHWAY), 'behind "one.tmx" has no place'),
        ((ONE, TWO, THREE, SECRET, HIGHWAY), "The place at 50,16 has no road"),
        ((ONE, place(10, 4, level="two.tmx", after="two.tmx")), "hidden until its own level is won"),
        (("<object",), "The world map is left out"),
    ],
)
def test_check_warns_of_a_mistake_and_says_where(tmp_path, objects, said):
    problems = lint_pack(mapped_story(tmp_path, objects))
    assert any(said in problem.message and "world.tmx" in problem.message for problem in problems), problems
    assert {problem.severity for problem in problems} == {"warning"}


def test_a_road_without_end_is_refused(tmp_path):
    with pytest.raises(MazewickError, match="limit of 200,000 pixels of road"):
        world_map_of(mapped_story(tmp_path, (*SMALL, road((4, 4), (9_000_000, 4), (10, 4)))))


def test_the_storys_map_has_a_place_for_every_level_and_secret():
    assert PACK.map
    assert lint_world_map(PACK, set(levels_with_secrets())) == []


def test_a_new_packs_map_travels_in_its_zip(tmp_path):
    made = new_project(tmp_path / "mine")
    write_zip(made, tmp_path / "mine.zip", {})
    assert "world.tmx" in zipfile.ZipFile(tmp_path / "mine.zip").namelist()
    received = world_map_of(load_pack(tmp_path / "mine.zip"))
    assert (outline(received), len(received.roads)) == (outline(world_map_of(load_pack(STARTER))), 1)


@pytest.mark.tiled
@pytest.mark.parametrize("suffix", [".tmx", ".json"])
def test_tiled_saves_a_map_made_from_the_templates_as_the_game_reads_it(tmp_path, suffix):
    dropped = (
        ("place", 64, properties(level="one.tmx")),
        ("place", 112, properties(level="two.tmx")),
        ("road", 64, ""),
    )
    objects = [
        f'<object id="{number}" template="{TILEMAPS}/templates/{kind}.tx" x="{x}" y="64">{own}</object>'
        for number, (kind, x, own) in enumerate(dropped, 1)
    ]
    for pack in (mapped_story(tmp_path, objects), PACK):
        saved = resave(pack.map, tmp_path / f"saved{suffix}", "--detach-templates")
        world = read_world_map(saved, {entry.id: entry.id for entry in pack.all_levels})
        assert world.roads
        assert outline(world) == outline(world_map_of(pack))
