import json
import random
import stat
import zipfile

import pytest

from game.errors import MazewickError
from game.folders import home
from game.levels import install_pack, installed_packs, load_pack
from game.levels.packs import archive
from tests.support.packs import PLAIN, write_zip


def pack_files(top="", **index):
    index = {"id": "zipped", "levels": ["maps/é.tmx"]} | index
    return {f"{top}index.json": json.dumps(index), f"{top}maps/é.tmx": PLAIN}


@pytest.mark.parametrize("top", ["", "./", "My Pack/", "My Pack\\"])
def test_a_zip_opens_with_or_without_a_top_folder_and_litter(tmp_path, top):
    litter = {"__MACOSX/My Pack/._index.json": b"\0\5", "__MACOSX/index.json": "", f"{top}maps/._b.tmx": b"\0\5"}
    pack = load_pack(write_zip(tmp_path / "p.ZIP", pack_files(top) | litter))
    assert (pack.id, pack.source, pack.is_archive, pack.read_problems) == ("zipped", tmp_path / "p.ZIP", True, ())
    assert [pack.load(entry.id).level.width for entry in pack.all_levels] == [2]


@pytest.mark.parametrize("name", ["../out.txt", "a/../../out.txt", "/out.txt", "..\\out.txt", "C:/out.txt", "aux.txt"])
def test_a_path_that_leaves_the_zip_is_refused_before_anything_is_written(tmp_path, name):
    zipped = write_zip(tmp_path / "p.zip", pack_files() | {name: "x"})
    with pytest.raises(MazewickError, match=r"p\.zip.*(leaves the zip|device)"):
        archive.unpack(zipped, tmp_path / "into")
    assert not (tmp_path / "into").exists()


def test_a_link_is_refused(tmp_path):
    link = zipfile.ZipInfo("art")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with pytest.raises(MazewickError, match="is a link"):
        load_pack(write_zip(tmp_path / "p.zip", pack_files() | {link: ".."}))


def test_neither_an_index_nor_a_map_may_name_a_file_outside_the_zip(tmp_path):
    (tmp_path / "a.tmx").write_text(PLAIN)
    for number, level in enumerate(("../a.tmx", str(tmp_path / "a.tmx"))):
        with pytest.raises(MazewickError, match="outside the pack"):
            load_pack(write_zip(tmp_path / f"{number}.zip", pack_files(levels=[level])))
    reaching = PLAIN.replace("<objectgroup", '<tileset firstgid="1" source="../../t.tsx"/><objectgroup')
    zipped = write_zip(tmp_path / "p.zip", pack_files() | {"maps/é.tmx": reaching})
    with pytest.raises(MazewickError, match=r"p\.zip.*outside the pack"):
        load_pack(zipped).load("maps/é.tmx")
    with pytest.raises(MazewickError, match="outside the pack"):
        install_pack(zipped).load("maps/é.tmx")


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_ZIP_BYTES", 5000), ("MAX_ZIP_FILES", 2), ("_MAX_DIRECTORY_BYTES", 9)]
)
def test_a_zip_past_a_limit_is_refused(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(archive, limit, value)
    with pytest.raises(MazewickError, match="past the limit"):
        load_pack(write_zip(tmp_path / "p.zip", pack_files() | {"zeros": bytes(6000)}))


@pytest.mark.parametrize(
    ("files", "complaint"),
    [({"a.tmx": PLAIN}, "no index.json"), (pack_files("a/") | pack_files("b/"), "several packs")],
)
def test_a_zip_holds_exactly_one_pack(tmp_path, files, complaint):
    with pytest.raises(MazewickError, match=complaint):
        load_pack(write_zip(tmp_path / "p.zip", files))


def test_any_damage_to_a_zip_gives_a_pack_or_our_error(tmp_path):
    whole, dice, refused = write_zip(tmp_path / "p.zip", pack_files()).read_bytes(), random.Random(1), 0
    for number in range(300):
        data = bytearray(whole[: dice.choice([len(whole)] * 5 + [dice.randrange(1, len(whole))])])
        data[dice.randrange(len(data))] = dice.randrange(256)
        (tmp_path / f"{number}.zip").write_bytes(data)
        try:
            assert load_pack(tmp_path / f"{number}.zip").id == "zipped"
        except MazewickError as error:
            assert f"{number}.zip" in str(error)
            refused += 1
    assert 0 < refused < 300


def test_an_installed_pack_outlives_its_zip_and_is_replaced_by_a_newer_one(tmp_path):
    assert installed_packs() == []
    install_pack(write_zip(tmp_path / "old.zip", pack_files(id="../mine", title="Old") | {"stale.txt": ""}))
    install_pack(write_zip(tmp_path / "new.zip", pack_files(id="../mine", title="New")))
    install_pack(write_zip(tmp_path / "Anon.zip", pack_files(id=None)))
    with pytest.raises(MazewickError):
        install_pack(write_zip(tmp_path / "bad.zip", pack_files(id="../mine", levels=[])))
    for zipped in tmp_path.glob("*.zip"):
        zipped.unlink()
    anonymous, mine = installed_packs()
    assert (anonymous.id, mine.id, mine.title) == ("Anon", "../mine", "New")
    assert mine.folder.parent == home() / "packs"
    assert not (mine.folder / "stale.txt").exists()
    assert mine.load("maps/é.tmx").level.errors == ()
