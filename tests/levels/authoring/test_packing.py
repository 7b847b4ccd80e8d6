import json
import shutil
import zipfile

import pytest
from PIL import Image

from game.errors import MazewickError
from game.folders import BLAST_TRIAL
from game.levels import load_pack
from game.levels.authoring.packing import write_zip
from game.rules.replay import Replay, parse_replay
from tests.support.packs import PLAIN, write_pack


def tileset(kind):
    image = '<image source="../images/art.png" width="16" height="16"/>'
    return f'<tileset name="t" tilewidth="16" tileheight="16">{image}<tile id="0" type="{kind}"/></tileset>'


def art_folder(folder, kind, colour):
    """A template, its tileset and its image, named alike in every such folder."""
    template = (
        '<template><tileset firstgid="1" source="../sets/t.tsx"/><object gid="1" width="16" height="16"/></template>'
    )
    write_pack(folder, {"sets/t.tsx": tileset(kind), "templates/t.tx": template, "images/art.png": ""})
    Image.new("RGB", (16, 16), colour).save(folder / "images" / "art.png")


def colours(loaded):
    return {Image.open(tile.image.content).getpixel((0, 0)) for tile in loaded.picture.tiles.values()}


def test_outside_art_is_copied_in_and_nothing_else_is(tmp_path):
    art_folder(tmp_path / "work" / "one", "start", (255, 0, 0))
    art_folder(tmp_path / "work" / "two", "exit", (0, 0, 255))
    objects = [
        {"id": 1, "template": "..\\..\\ONE\\templates\\t.tx", "x": 0, "y": 16},
        {"id": 2, "template": str(tmp_path / "work/two/templates/t.tx"), "x": 16, "y": 16},
    ]
    size = {"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16}
    files = {
        "maps/a.tmj": json.dumps(size | {"layers": [{"type": "objectgroup", "objects": objects}]}).encode("utf-16"),
        "../far.properties": "0,0=1\n1,0=2",
        "art/art.png": "not the same art",
        "bonus.tmx": PLAIN,
        "proofs/removed.exit.replay": "1 right",
        "LICENSE.txt": "Ours.",
        "diary.txt": "Private.",
    }
    levels = [{"file": "maps/a.tmj", "id": "a", "properties": {"lives": 2}}, "../far.properties"]
    pack = load_pack(write_pack(tmp_path / "work" / "pack", files, levels=levels))
    before = [pack.load(entry.id).level.fingerprint for entry in pack.all_levels]
    names = write_zip(pack, tmp_path / "out" / "p.zip", {"a.exit.replay": Replay((), file=str(tmp_path))})
    shutil.rmtree(tmp_path / "work")

    shared = load_pack(tmp_path / "out" / "p.zip")
    assert shared.outline == pack.outline
    assert [shared.load(entry.id).level.fingerprint for entry in shared.all_levels] == before
    assert colours(shared.load("a")) == {(255, 0, 0), (0, 0, 255)}
    assert parse_replay((shared.proofs / "a.exit.replay").read_text()).file == ".."
    assert "LICENSE.txt" in names
    assert not {"proofs/removed.exit.replay", "diary.txt", "art/art.png"} & set(names)


def test_the_same_pack_gives_the_same_zip(tmp_path):
    pack = load_pack(BLAST_TRIAL / "practice")
    names = write_zip(pack, tmp_path / "a.zip", {})
    write_zip(load_pack(tmp_path / "a.zip"), tmp_path / "b.zip", {})
    assert zipfile.ZipFile(tmp_path / "b.zip").namelist() == names
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()


def test_a_pack_that_could_not_be_opened_leaves_the_old_zip_alone(tmp_path):
    (tmp_path / "p.zip").write_text("old")
    pack = load_pack(write_pack(tmp_path / "pack", {"a.tmx": PLAIN}, levels=["a.tmx", "gone.tmx"]))
    with pytest.raises(MazewickError, match=r"gone\.tmx"):
        write_zip(pack, tmp_path / "p.zip", {})
    assert (tmp_path / "p.zip").read_text() == "old"
