"""The frozen levels of release 1.0, and seeded play on them."""

import hashlib
import json
from functools import cache

from game.levels import load_pack
from game.rules import Buttons, World, each_tick, parse_replay, step
from game.rules.build import build_level
from game.rules.level import Link, Placement, Route
from tests.support.places import SAMPLES

RELEASE = SAMPLES / "release-1.0"
STORY = RELEASE / "story.zip"
PACKS = (STORY, RELEASE / "blast-trial.zip")
# Ticks between looks at the state, so that a failure says when the runs parted.
LOOK_EVERY = 60


@cache
def recorded(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))


class Dice:
    """Gives the same numbers on every Python."""

    def __init__(self, seed):
        self._state = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8])

    def below(self, limit):
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 33) % limit

    def pick(self, *choices):
        return choices[self.below(len(choices))]


@cache
def pack_at(path):
    return load_pack(path)


def proofs_of(pack, level_id):
    paths = sorted(pack.proofs.glob(f"{level_id}.*.replay"))
    return {path.name: parse_replay(path.read_text(encoding="utf-8")) for path in paths}


def small_level(plan):
    """A plan has `walls` drawn as text, `things` as [class, x, y, properties, width, height], and `properties`."""
    rows = plan["walls"]
    placements = [Placement("wall", x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    for kind, x, y, properties, *size in plan["things"]:
        placements.append(Placement(kind, x, y, {name: _value(raw) for name, raw in properties.items()}, *size))
    return build_level(len(rows[0]), len(rows), bytes(len(rows[0]) * len(rows)), placements, plan["properties"])


def _value(raw):
    if isinstance(raw, dict):
        return Route(tuple(map(tuple, raw["cells"])), raw["closed"])
    return Link(*raw) if isinstance(raw, list) else raw


def random_inputs(seed, ticks):
    dice, inputs = Dice(seed), []
    ways = ("up", "down", "left", "right")
    while len(inputs) < ticks:
        held = dict.fromkeys([dice.pick(*ways) for _ in range(dice.pick(0, 1, 1, 1, 1, 1, 2, 2))], True)
        fire = dice.pick(0, 90, 180, 270, dice.below(360)) if dice.below(5) == 0 else None
        buttons = Buttons(**held, bomb=dice.below(9) == 0, fire=fire, cloak=dice.below(12) == 0)
        inputs += [buttons] * dice.pick(1, 3, 7, 12, 12, 12, 17, 24, 24, 36)
    return inputs[:ticks]


def trace(world, inputs, event_kinds):
    """How a run went. Events of a kind that is not in `event_kinds` came with a later release, and are left out."""
    states, events = [], hashlib.sha256()
    for buttons in inputs:
        if world.outcome != "playing":
            break
        for event in step(world, buttons):
            if event.kind in event_kinds:
                events.update(f"{world.tick} {event.kind} {event.px} {event.py} {event.piece} {event.actor};".encode())
        if world.tick % LOOK_EVERY == 0:
            states.append(world.state_hash()[:4])
            world = world.copy()
    return {
        "states": " ".join(states),
        "end": f"{world.outcome} at {world.tick}, {world.hero.lives} lives, {world.score} coins",
        "state_hash": world.state_hash(),
        "counts": " ".join(f"{name}={count}" for name, count in sorted(world.counts().items())),
        "events": events.hexdigest()[:12],
    }


def pack_level_runs(pack, level_id, event_kinds):
    """Each proof, random play from the start, and random play from the middle of a proof."""
    level = pack.load(level_id).level
    runs = {"random": trace(World(level, 7), random_inputs(level_id, 480), event_kinds)}
    for name, proof in proofs_of(pack, level_id).items():
        inputs = list(each_tick(proof.inputs))
        runs[name] = trace(World(level, proof.seed), inputs, event_kinds)
        if name.endswith(".exit.replay"):
            astray = inputs[: min(len(inputs) // 2, 600)] + random_inputs(name, 360)
            runs["astray"] = trace(World(level, proof.seed), astray, event_kinds)
    return {"fingerprint": level.fingerprint, "runs": runs}


def small_level_runs(plan, event_kinds):
    level = small_level(plan)
    run = trace(World(level, plan["seed"]), random_inputs(plan["seed"], 600), event_kinds)
    return {"fingerprint": level.fingerprint, "runs": {"random": run}}
