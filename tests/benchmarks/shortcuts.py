"""Takes each story level's key mechanics away, one at a time, and asks the prover whether it is still won unhurt.

python -m tests.benchmarks.shortcuts [LEVEL_ID...]
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

from game.folders import STORY
from game.levels import load_pack
from game.prover.deadline import Deadline
from game.prover.play.winning import find_win
from game.prover.refute.arguments import refute
from game.prover.standards import Standard
from game.rules import World
from game.rules.catalogue import terrain_bits

MECHANICS = json.loads(Path(__file__).with_name("key_mechanics.json").read_text(encoding="utf-8"))
SECONDS = 8


def without(level, mechanic):
    if mechanic in ("bombs", "fire", "cloak"):
        return replace(level, settings=replace(level.settings, **{mechanic: False}))
    if mechanic in terrain_bits():
        return replace(level, terrain=bytes(bits & ~terrain_bits()[mechanic] for bits in level.terrain))
    things = [thing for thing in level.things if thing.kind != mechanic]
    if mechanic == "key" and any(key.props["color"] == "gold" for key in level.of_kind("key")):
        # With no gold key about, an `auto` exit would simply stand open.
        things = [t._replace(props={"opens": "key"}) if t.props.get("opens") == "auto" else t for t in things]
    return replace(level, things=tuple(things))


def judge(level):
    world = World(level)
    exits = world.board.named("exit")
    for way_out in set(exits) - set(refute(world, exits, Deadline(SECONDS))):
        if find_win(world, way_out, Deadline(SECONDS), Standard.UNHURT):
            return "STILL WON"
        return f"no win in {SECONDS} s"
    return "unbeatable"


def main(level_ids):
    pack = load_pack(STORY)
    verdicts = []
    for level_id in level_ids or MECHANICS:
        for mechanic in MECHANICS[level_id]:
            verdicts.append(judge(without(pack.load(level_id).level, mechanic)))
            print(f"{level_id} without {mechanic}: {verdicts[-1]}", flush=True)
    print(f"{len(verdicts)} trials: {verdicts.count('unbeatable')} unbeatable, {verdicts.count('STILL WON')} still won")
    return "STILL WON" in verdicts


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
