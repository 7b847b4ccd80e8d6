import pytest

from game.errors import MazewickError
from game.levels import load_level
from game.levels.authoring import tmx
from game.levels.authoring.conversion import convert_maze
from tests.support.real_tiled import essence, resave

MAZE = "-1,3=0\n0,3=1\n1,3=5\n2,4=2\n0,4=3\n1,4=4\n3,3=1\n3,4=9\n"
BOMBER = "".join(f"{x},0=1\n" for x in range(2, 7)) + "0,0=2\n0,1=0\n2,1=5\n3,1=6\n6,1=3\n"


@pytest.fixture
def maze(tmp_path):
    path = tmp_path / "é & co.properties"
    path.write_text(MAZE)
    return path


@pytest.mark.parametrize("text", [MAZE, BOMBER, BOMBER + "4,1=4\n"], ids=["maze", "random exit", "fixed exit"])
@pytest.mark.parametrize("huge", [False, True])
def test_a_converted_maze_is_the_same_level_wherever_its_folder_goes(maze, tmp_path, monkeypatch, text, huge):
    if huge:
        monkeypatch.setattr(tmx, "_MOST_CSV_CELLS", 1)
        monkeypatch.setattr(tmx, "_MOST_PLAIN_OBJECTS", 1)
    maze.write_text(text)
    convert_maze(maze, tmp_path / "made" / "here.tmx")
    moved = (tmp_path / "made").rename(tmp_path / "moved")
    converted = load_level(moved / "here.tmx", root=moved).level
    assert (essence(converted), converted.problems) == (essence(load_level(maze).level), ())


@pytest.mark.corpus
@pytest.mark.tiled
@pytest.mark.parametrize("name", ["level-1", "bomber-1", "three-starts"])
def test_tiled_opens_a_converted_real_maze_and_saves_the_same_level(corpus, tmp_path, name):
    level = convert_maze(corpus / "mazes" / f"{name}.properties", tmp_path / "maze.tmx")
    assert essence(load_level(resave(tmp_path / "maze.tmx", tmp_path / "saved.tmx")).level) == essence(level)


def test_only_an_untouched_conversion_is_replaced_without_force(maze, tmp_path):
    target = tmp_path / "map.tmx"
    convert_maze(maze, target)
    convert_maze(maze, target)
    edited = target.read_bytes().replace(b'value="5"', b'value="4"')
    target.write_bytes(edited)
    with pytest.raises(MazewickError, match="--force"):
        convert_maze(maze, target)
    assert target.read_bytes() == edited
    convert_maze(maze, target, force=True)
    assert load_level(target).level.settings.lives == 5


def test_a_designers_own_tileset_of_the_same_name_is_neither_replaced_nor_used(maze, tmp_path):
    (tmp_path / "tilesets").mkdir()
    (tmp_path / "tilesets" / "things.tsx").write_text("mine")
    level = convert_maze(maze, tmp_path / "map.tmx")
    assert (tmp_path / "tilesets" / "things.tsx").read_text() == "mine"
    assert load_level(tmp_path / "map.tmx").level.fingerprint == level.fingerprint


def test_the_maze_itself_is_never_the_target(maze):
    with pytest.raises(MazewickError, match=r"ends in \.tmx"):
        convert_maze(maze, maze, force=True)
    assert maze.read_text() == MAZE
