"""Wrote tests/samples/release-1.0/*.json, and is kept to show how. It runs only on that release's code:

    PYTHONPATH=FOLDER:. python -P -m tests.release.record

FOLDER holds game/, assets/ and tilemaps/ of commit 23d6cbe, and no tests/.
The two zips beside them were made by that release's `mazewick pack`.
"""

import json
import os
import tempfile
from pathlib import Path

import game
from game.rules import EventKind
from tests.release import sample, surface
from tests.support import command

_MINDS = ("wander", "chase", "cunning", "guard")
_FACINGS = ("up", "down", "left", "right")
_SWITCHES = ("plate", "lever", "trigger")
_CLASSES = (
    *("false_wall", "pit", "bush", "exit", "secret_exit", "key", "door", "trap", *_SWITCHES, "gate", "spawner"),
    *("crumble", "boulder", "portal", "sign", "torch", "coin", "clock", "heart", "giant", "egg", "crate", "monster"),
    *("soldier", "scatter", "boulder", "crate", "gate", "plate", "portal"),
)
_HIDDEN = ("", "", "coin", "giant", "key", "exit", "monster", "soldier", "trap", "boulder", "lever", "plate")


def _plan(seed):
    """A small room in which things often share a cell, or stand in a wall."""
    dice = sample.Dice(f"plan {seed}")
    width, height = 4 + dice.below(4), 3 + dice.below(3)
    start = dice.below(width), dice.below(height)
    walls = [
        "".join("#" if dice.below(8) == 0 and (x, y) != start else "." for x in range(width)) for y in range(height)
    ]

    def cell():
        return [dice.below(width), dice.below(height)]

    things = [["start", *start, {}]]
    for kind in ["exit", *(dice.pick(*_CLASSES) for _ in range(5 + dice.below(10)))]:
        things.append([kind, *(dice.pick(*things[1:])[1:3] if things[1:] and dice.below(3) == 0 else cell()), {}])

    def link(*kinds):
        targets = [[x, y, kind] for kind, x, y, *_ in things if kind in kinds]
        return dice.pick(*targets) if targets else None

    def wiring():
        return dice.pick({}, {"color": "blue"}, {"color": "red"}, {"switch": link(*_SWITCHES)})

    def walker():
        route = {"cells": [cell() for _ in range(2 + dice.below(2))], "closed": dice.pick(False, True)}
        body = {"speed": dice.pick(0, 1, 2, 4), "health": dice.pick(0, 0, 2), "facing": dice.pick(*_FACINGS)}
        return body | dice.pick({}, {}, {"route": route})

    for thing in things:
        match thing[0]:
            case "exit" | "secret_exit":
                thing[3] = {"opens": dice.pick("auto", "key", "key", "cleared", "cleared", "always")}
            case "key" | "door":
                thing[3] = {"color": dice.pick("gold", "red")}
            case "trap":
                thing[3] = {"period": dice.pick(0, 1, 2), "phase": dice.pick(0, 0.5)}
            case "plate" | "lever":
                thing[3] = {"color": dice.pick("blue", "blue", "red")}
            case "trigger":
                cause = dice.pick({}, {"after": 2}, {"monster": link("monster"), "at_health": dice.below(2)})
                thing[3] = {"color": dice.pick("blue", "red")} | cause
            case "gate":
                thing[3] = wiring() | {"inverted": dice.below(3) == 0}
            case "spawner":
                timing = {"delay": dice.below(2), "count": 1 + dice.below(3), "period": 1}
                thing[3] = wiring() | walker() | timing | {"mind": dice.pick(*_MINDS)}
            case "crumble":
                thing[3] = wiring() | {"delay": dice.pick(0, 0.5)}
            case "portal":
                thing[3] = {"to": dice.pick(link("portal"), link("portal"), link(*_CLASSES))}
            case "egg":
                thing[3] = {"species": "moth"}
            case "crate":
                thing[3] = {"hides": dice.pick(*_HIDDEN)}
            case "monster":
                thing[3] = walker() | {"mind": dice.pick(*_MINDS)}
            case "soldier":
                thing[3] = walker()
            case "scatter":
                fill = {"crates": 2, "wander": dice.below(2), "drops": "coin:2, giant:1, none:1"}
                thing[1:] = [0, 0, fill, width, height]
    powers = {power: dice.below(3) > 0 for power in ("bombs", "fire", "cloak")}
    properties = powers | {"lives": dice.pick(2, 5, 5), "time_limit": dice.pick(0, 0, 9, 12)}
    return {"seed": seed, "walls": walls, "things": things, "properties": properties}


def _write(name, entries):
    lines = [f"{json.dumps(str(key))}: {json.dumps(value)}" for key, value in entries.items()]
    (sample.RELEASE / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main():
    command.REPOSITORY = Path(game.__file__).parent.parent
    assert (command.REPOSITORY / "game/views/story/campaign.py").exists(), "This is not release 1.0."
    kinds = [kind.value for kind in EventKind]
    _write("events", {"kinds": kinds})
    _write("names", {f"{m}:{name}": found for m in surface.MODULES for name, found in surface.offered(m).items()})
    _write("commands", {name: surface.usage(name, lambda *a: command.mazewick(*a).stdout) for name in surface.COMMANDS})
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MAZEWICK_HOME"] = folder
        calls = ("inspect map", "inspect pack", "simulate", "check", "creatures list", "timedemo")
        _write("json", {name: sorted(surface.key_paths(surface.json_of(name, Path(folder)))) for name in calls})
    levels = [(path, entry.id) for path in sample.PACKS for entry in sample.pack_at(path).all_levels]
    _write(
        "packs", {f"{p.name}:{level}": sample.pack_level_runs(sample.pack_at(p), level, kinds) for p, level in levels}
    )
    plans = [plan for plan in map(_plan, range(300)) if not sample.small_level(plan).errors]
    _write("small-levels", {plan["seed"]: {"plan": plan} | sample.small_level_runs(plan, kinds) for plan in plans})


if __name__ == "__main__":
    main()
