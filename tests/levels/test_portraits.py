import shutil

import pytest
from PIL import Image

from game.levels import load_level, load_pack
from game.levels.authoring.packing import write_zip
from game.levels.portraits import PEOPLE
from tests.support.playing import drawn_map


def write_map(folder, portrait):
    folder.mkdir(exist_ok=True)
    legend = {"C": ("character", {"text": "Hello.", "portrait": portrait})}
    (folder / "a.tmx").write_text(drawn_map("#####\n#@CE#\n#####", legend), encoding="utf-8")
    return folder / "a.tmx"


@pytest.mark.parametrize("portrait", ["", "butler", " The Snuffer ", "Faces\\Ada.png"])
def test_good_portraits(tmp_path, portrait):
    (tmp_path / "faces").mkdir()
    Image.new("RGB", (40, 30)).save(tmp_path / "faces" / "ada.png")
    loaded = load_level(write_map(tmp_path, portrait))
    assert not loaded.level.problems
    assert [source.width for source in loaded.portraits.values()] == [40] * portrait.endswith("png")


@pytest.mark.parametrize(
    ("portrait", "told"),
    [
        ("buttler", 'Did you mean "butler"?'),
        ("Ada", "Name an image file"),
        ("no.png", "no.png"),
        ("cut.png", "damaged"),
    ],
)
def test_a_bad_portrait_is_a_warning_at_its_cell(tmp_path, portrait, told):
    (tmp_path / "cut.png").write_bytes(b"\x89PNG")
    (problem,) = load_level(write_map(tmp_path, portrait)).level.problems
    assert (problem.severity, problem.x, problem.y) == ("warning", 2, 1)
    assert told in problem.message


@pytest.mark.display
def test_everyone_is_drawn():
    from game.stage import art

    assert {f"{stem}_{who}" for stem in ("person", "portrait", "talking") for who in PEOPLE} <= set(art.entries())


def test_a_portrait_from_outside_the_pack_travels_in_its_zip(tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "ada.png")
    folder = write_map(tmp_path / "pack", "../ada.png").parent
    (folder / "index.json").write_text('{"id": "talk", "levels": ["a.tmx"]}', encoding="utf-8")
    write_zip(load_pack(folder), tmp_path / "talk.zip", {})
    shutil.rmtree(folder)
    (tmp_path / "ada.png").unlink()
    assert [source.width for source in load_pack(tmp_path / "talk.zip").load("a.tmx").portraits.values()] == [40]
