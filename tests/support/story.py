"""The shipped story and its stored proofs."""

from functools import cache
from itertools import pairwise

from game.folders import STORY
from game.levels import load_pack
from game.rules import parse_replay

PACK = load_pack(STORY)
LEVEL_IDS = [entry.id for entry in PACK.all_levels]
_STARTS = [LEVEL_IDS.index(chapter.first_level) for chapter in PACK.chapters]
CHAPTERS = [LEVEL_IDS[start:end] for start, end in pairwise([*_STARTS, len(PACK.levels)])]


@cache
def loaded_level(level_id):
    return PACK.load(level_id)


def story_level(level_id):
    return loaded_level(level_id).level


def levels_with_secrets():
    return [level_id for level_id in LEVEL_IDS if story_level(level_id).has_secret]


def proof_of(level_id, way_out="exit"):
    return parse_replay((PACK.proofs / f"{level_id}.{way_out}.replay").read_text(encoding="utf-8"))
