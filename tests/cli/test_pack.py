from tests.support.command import mazewick
from tests.support.packs import PLAIN, tiny_map, write_pack


def test_a_pack_with_an_unbeatable_exit_is_not_written(tmp_path):
    write_pack(tmp_path / "pack", {"a.tmx": tiny_map("start", "wall", "exit")}, levels=["a.tmx"])
    done = mazewick("pack", tmp_path / "pack", "-o", tmp_path / "p.zip")
    assert (done.returncode, "unbeatable" in done.stdout, (tmp_path / "p.zip").exists()) == (1, True, False)


def test_an_undecided_exit_is_packed_with_a_warning(tmp_path):
    write_pack(tmp_path / "pack", {"a.tmx": PLAIN}, levels=["a.tmx"])
    done = mazewick("pack", tmp_path / "pack", "-o", tmp_path / "p.zip", "--budget", 0)
    assert (done.returncode, "has no proof" in done.stderr, (tmp_path / "p.zip").exists()) == (0, True, True)
