import os
import shutil

from game.levels import load_pack
from game.rules.progress import Win
from game.storage.profiles import open_profile
from tests.release.sample import RELEASE
from tests.support.command import mazewick, mazewick_json
from tests.support.packs import PLAIN, WITH_SECRET, tiny_map, write_pack


def test_a_maze_is_shown_in_its_own_numbers_and_its_errors_do_not_fail(tmp_path):
    (tmp_path / "m.properties").write_text("4,9=2\n5,7=1\n6,7=0\n")
    report = mazewick_json("inspect", tmp_path / "m.properties")
    assert (report["width"], report["height"], report["counts"]) == (3, 3, {"wall": 1, "start": 1, "exit": 1})
    assert report["things"] == [{"class": "exit", "x": 4, "y": 9}, {"class": "start", "x": 5, "y": 7}]
    (tmp_path / "m.properties").write_text("4,9=1\n6,7=0\n")
    (problem,) = mazewick_json("inspect", tmp_path / "m.properties", "--dialect", "bomber")["problems"]
    assert (problem["severity"], problem["x"], "no start" in problem["message"]) == ("error", None, True)


def test_a_map_lists_all_but_its_walls(tmp_path):
    (tmp_path / "m.tmx").write_text(tiny_map("wall", "pit", "false_wall"))
    things = mazewick_json("inspect", tmp_path / "m.tmx")["things"]
    assert sorted((thing["x"], thing["class"]) for thing in things) == [(1, "pit"), (2, "false_wall")]


def test_a_pack_is_listed_as_the_player_has_it(tmp_path):
    files = {"a.tmx": WITH_SECRET, "b.tmx": PLAIN, "c.tmx": PLAIN, "gold.tmx": PLAIN}
    pack = load_pack(write_pack(tmp_path, files, levels=["a.tmx", "b.tmx", "c.tmx"]))
    open_profile("Ada").record_win(pack.outline, Win("a.tmx", "f", 9, "9 left\n", secret=True))

    def rows(player):
        levels = mazewick_json("inspect", tmp_path, "--profile", player)["levels"]
        return [(row["id"], *(flag for flag in ("bonus", "locked", "completed") if row[flag])) for row in levels]

    assert rows("Ada") == [("a.tmx", "completed"), ("gold.tmx", "bonus"), ("b.tmx",), ("c.tmx", "locked")]
    assert rows("Bob") == [("a.tmx",), ("b.tmx", "locked"), ("c.tmx", "locked")]


def test_a_missing_level_is_an_error_that_hides_no_other_and_titles_stay_text(tmp_path):
    write_pack(tmp_path, {"a.tmx": PLAIN}, title="\x1b[2J[bold]Mine", levels=["gone.tmx", "a.tmx"])
    done = mazewick("inspect", tmp_path)
    assert (done.returncode, "gone.tmx" in done.stderr, "a.tmx" in done.stdout) == (2, True, True)
    assert "[bold]Mine" in done.stdout and "\x1b" not in done.stdout


def test_a_plain_call_needs_no_typer_and_prints_what_any_other_does():
    path = "tilemaps/story/a-friend-in-need.tmx"
    plain = mazewick("inspect", path, "--json", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "game.levels" in plain.stderr and "typer" not in plain.stderr
    assert plain.stdout == mazewick("inspect", "--json", path).stdout


def test_a_pack_gives_its_release_and_the_best_time_to_each_exit(home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    index = home / "packs" / "gift" / "index.json"
    index.write_text(index.read_text().replace("{", '{"release": "1.2", ', 1))
    found = mazewick_json("inspect", index)
    assert found["release"] == "1.2"
    assert [row["best"] for row in found["levels"][:2]] == [
        {"exit": None, "secret_exit": 7},
        {"exit": None, "secret_exit": None},
    ]
