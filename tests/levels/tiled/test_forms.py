"""One small level, saved in many ways, with answers checked against Tiled."""

import json

import pytest

from game.levels.tiled import read_tiled
from tests.support.places import SAMPLES

FOLDER = SAMPLES / "tiled"


@pytest.mark.parametrize("folder", sorted((FOLDER / "forms").iterdir()), ids=lambda folder: folder.name)
def test_every_form_gives_the_same_level(folder, capsys):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    level = read_tiled(folder / expected["open"]).level
    assert (level.width, level.height) == (7, 5)
    assert level.counts()["wall"] == expected["walls"]
    assert sorted([thing.kind, *level.name_of(thing.x, thing.y)] for thing in level.things) == expected["things"]
    assert not level.errors
    assert capsys.readouterr() == ("", "")
