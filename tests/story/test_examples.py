"""The pack that docs/cookbook.md draws on."""

import re

import pytest

from game.folders import TILEMAPS
from game.levels import lint_pack, load_pack
from game.levels.packs.formats import _CLASSES_1
from game.levels.packs.installed import shipped_packs
from game.rules import parse_replay, play_back
from game.rules.catalogue import KINDS
from tests.support.places import REPOSITORY

PACK = load_pack(TILEMAPS / "examples")
ROOMS = [entry.id for entry in PACK.all_levels]


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_has_a_sign_no_problem_and_a_proof_that_wins(room):
    level = PACK.load(room).level
    proof = parse_replay((PACK.proofs / f"{room}.exit.replay").read_text(encoding="utf-8"))
    assert level.problems == ()
    assert [sign for sign in level.of_kind("sign") if sign.props["text"]]
    assert play_back(level, proof).outcome == "won"


def test_every_class_that_the_first_format_lacks_has_a_room():
    shown = {name for room in ROOMS for name in PACK.load(room).level.counts()}
    assert not KINDS.keys() - _CLASSES_1.keys() - shown, (
        "Add a room to tilemaps/examples, and its recipe to the cookbook."
    )


def test_the_game_lists_the_pack_and_the_cookbook_has_a_recipe_for_each_room():
    page = (REPOSITORY / "docs" / "cookbook.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `([\w-]+)` \|", page, re.MULTILINE) == ROOMS
    assert PACK.id in [pack.id for pack in shipped_packs()]
    assert lint_pack(PACK) == []
