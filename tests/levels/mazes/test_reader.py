import json
import random

import javaproperties
import pytest

from game.errors import MazewickError
from game.levels import Dialect, load_level
from game.levels.mazes.cells import read_cells
from game.rules.layout import lay_out

ROOM = "0,0=0\n1,0=1\n2,0=5\n0,1=2\n1,1=3\n2,1=4\n"
CRATES = "".join(f"{x},0=1\n" for x in range(2, 7)) + "0,0=2\n"


@pytest.fixture
def read(tmp_path):
    def read(content, dialect=None):
        path = tmp_path / "maze.PROPERTIES"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_level(path, dialect).level

    return read


def things(level):
    return {(thing.kind, *level.name_of(thing.x, thing.y)) for thing in level.things}


def messages(level):
    return [problem.message for problem in level.problems]


@pytest.mark.corpus
def test_every_real_maze_is_read_as_java_reads_it(corpus):
    answers = json.loads((corpus / "mazes" / "expected.json").read_text(encoding="utf-8"))
    assert len(answers) >= 15
    for name, expected in answers.items():
        try:
            level = load_level(corpus / "mazes" / name).level
            errors = " ".join(problem.message for problem in level.errors)
        except MazewickError as error:
            errors = str(error)
        if expected["error"]:
            assert expected["error"] in errors, name
            continue
        assert (errors, level.width, level.height) == ("", expected["width"], expected["height"]), name
        assert {kind: level.counts().get(kind, 0) for kind in expected["counts"]} == expected["counts"], name
        assert not expected["start"] or ("start", *expected["start"]) in things(level), name


def test_y_runs_up_and_the_bounding_box_is_the_map(read):
    level = read("-2,5=1\n1,7=2\n0,7=0\n")
    assert (level.width, level.height, level.settings.lives, level.settings.bombs) == (4, 3, 5, False)
    assert [(thing.kind, thing.x, thing.y) for thing in level.things] == [("exit", 3, 0), ("start", 0, 2)]
    assert things(level) == {("start", -2, 5), ("exit", 1, 7)}
    assert level.counts() == {"wall": 1, "start": 1, "exit": 1}


@pytest.mark.parametrize(
    "written",
    [
        ROOM.replace("\n", "\r\n"),
        ROOM.replace("\n", "\r"),
        ROOM.replace("=", " : ").replace("\n", " \t\n  "),
        ROOM.replace("=", "\t").rstrip(),
        ROOM.replace(",", "\\u002C").replace("=", "=\\\n    "),
        ROOM.replace(",", ",\\ "),
        "# caf\xe9 \\\n".encode("latin-1") + ROOM.encode(),
        "! 9,9=0\nWidth=3\nnote=long \\\n8,8=0\n0,0=4\n" + ROOM,
        ROOM.encode("utf-8-sig"),
        ROOM.encode("utf-16"),
    ],
)
def test_javas_whole_syntax_gives_one_level(read, written):
    assert things(read(ROOM)) == {("start", 1, 0), ("key", 2, 0), ("exit", 0, 1), ("trap", 1, 1), ("monster", 2, 1)}
    assert (read(written).fingerprint, read(written).problems) == (read(ROOM).fingerprint, ())


def test_the_fast_path_for_plain_lines_agrees_with_javaproperties(tmp_path):
    dice = random.Random(2)
    forms = ["{},{}={}\n"] * 30 + ["{},{} {}\n", " {},{} : {} \n\n", "#{},{}={}\\\n", "k{},{}={}\\\n", "{},{}=\\\n{}\n"]
    for _ in range(60):
        text = "".join(dice.choice(forms).format(*(dice.randrange(-3, 9) for _ in "xyc")) for _ in range(80))
        (tmp_path / "m.properties").write_text(text)
        cells = read_cells(tmp_path / "m.properties")
        found = zip(cells.columns, cells.rows, cells.codes, strict=True)
        assert {"{},{}".format(*cells.name_of(x, y)): cells.spelling(code) for x, y, code in found} == {
            key: value.strip() for key, value in javaproperties.loads(text).items() if key[0] != "k"
        }


def test_an_unknown_code_is_floor_with_one_warning_a_code(read):
    level = read(ROOM + "3,0=9\n3,1=9\n4,0=lava\n5, 0=0\n")
    assert (level.width, level.errors, things(level)) == (5, (), things(read(ROOM)))
    lava, nine, spaced = messages(level)
    assert '"lava" at 4,0' in lava and '"9" at 3,0 and 1 more' in nine and '"5, 0=0"' in spaced


def test_the_first_of_a_few_starts_is_used_and_more_are_an_error(read):
    few = read("3,0=1\n1,0=1\n2,0=1\n4,0=1\n0,0=2\n")
    assert things(few) == {("start", 3, 0), ("exit", 0, 0)}
    assert [problem.severity for problem in few.problems] == ["warning"]
    assert "5 starts" in read(CRATES, Dialect.MAZE).errors[0].message
    assert "no start" in read("0,0=2").errors[0].message
    assert "no exit" in read("0,0=1").errors[0].message


def test_bomber_quest_is_guessed_and_a_random_crate_hides_its_exit(read):
    level = read(CRATES + "7,0=5\n8,0=6\n9,0=3\n")
    assert (level.settings.bombs, level.problems, level.counts()["crate"]) == (True, (), 7)
    exits = [[thing for thing in lay_out(level, seed) if thing.kind == "exit"] for seed in range(20)]
    assert {(len(found), found[0].props["opens"]) for found in exits} == {(1, "cleared")}
    assert len({found[0].x for found in exits}) > 1 and all(2 <= found[0].x <= 8 for found in exits)


def test_code_4_hides_the_exit_in_its_own_crate(read):
    level = read("0,0=2\n3,0=4\n", Dialect.BOMBER)
    assert (level.counts(), level.is_random, level.problems) == ({"start": 1, "crate": 1}, False, ())
    assert [(thing.x, thing.props["opens"]) for thing in level.of_kind("exit")] == [(3, "cleared")]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n\0\0", "binary"),
        ("1.5,2.5=0\nname=x\n", "no cells"),
        ("0,0=1\n99999999,0=2\n", "limit of 4,096"),
        ("0,0=1\npath=C:\\users\n", "line 2"),
        ("0,0=1\nnote=" + "on\\\n" * 101, "limit of 100 lines"),
        ("0,0=1\n#" + "!" * 3_000_000, "limit of 2 MB"),
    ],
    ids=range(7),
)
def test_an_unreadable_maze_gets_one_clear_message(read, content, complaint):
    with pytest.raises(MazewickError, match=rf"maze\.PROPERTIES.*{complaint}"):
        read(content)


def test_any_damage_gives_a_level_or_our_error(read):
    dice, levels = random.Random(3), 0
    for _ in range(100):
        data = bytearray((ROOM + CRATES).encode())
        for _ in range(dice.randrange(1, 5)):
            data[dice.randrange(len(data))] = dice.choice(b"\\u-,=:#\n\r \0\xff9")
        try:
            levels += read(bytes(data)).width > 0
        except MazewickError as error:
            assert "maze.PROPERTIES" in str(error)
    assert levels > 50
