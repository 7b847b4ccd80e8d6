"""The shipped story and its stored proofs."""

from functools import cache

from game.folders import STORY
from game.levels import load_pack
from game.rules import parse_replay

PACK = load_pack(STORY)
LEVEL_IDS = [entry.id for entry in PACK.all_levels]


@cache
def story_level(level_id):
    return PACK.load(level_id).level


def proof_of(level_id, way_out="exit"):
    return parse_replay((PACK.proofs / f"{level_id}.{way_out}.replay").read_text(encoding="utf-8"))
