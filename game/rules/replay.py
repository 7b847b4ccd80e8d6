"""A replay: inputs under `name: value` header lines, whose values are JSON."""

import json
import re
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from game.errors import MazewickError
from game.rules.inputs import Inputs, each_tick, format_inputs, parse_inputs, split_lines
from game.rules.level import Level
from game.rules.result import Result, result_of
from game.rules.step import step
from game.rules.world import NO_ASSISTS, Assists, World

FORMAT_VERSION: Final = 1
# Raise it when the same level, seed and inputs can end differently.
RULES_VERSION: Final = 1

_HEADER = re.compile(r"\s*([a-z_]+)\s*:(.*)", re.IGNORECASE)
T = TypeVar("T")


@dataclass(frozen=True)
class Replay:
    """Bare inputs are a replay with no fingerprint and no result."""

    inputs: Inputs
    level: str = ""  # the level's id
    pack: str = ""  # the pack's id, if it has one
    file: str = ""  # where the pack or lone map was; a relative path starts at the replay's folder
    fingerprint: str = ""
    seed: int = 0
    assists: Assists = NO_ASSISTS
    rewound: bool = False
    result: Result | None = None
    rules: int = RULES_VERSION


def play_back(level: Level, replay: Replay) -> World:
    """The world at the end of the inputs or of the level, whichever comes first."""
    world = World(level, replay.seed, replay.assists)
    for buttons in each_tick(replay.inputs):
        if world.outcome != "playing":
            break
        step(world, buttons)
    return world


def discrepancy(level: Level, replay: Replay, end: World | None = None) -> str | None:
    """Why a replay no longer shows what it recorded, or None if it does. `end` saves playing it back again."""
    if replay.rules != RULES_VERSION:
        return _under_other_rules(level, replay, end)
    if replay.result is None:
        return None
    changed = replay.fingerprint != level.fingerprint
    if result_of(end or play_back(level, replay)) == replay.result:
        return "The level has changed since this was recorded, but the run ends the same way." if changed else None
    cause = "The level has changed" if changed else "The rules or the inputs have changed"
    return f"{cause} since this was recorded, and it no longer reproduces its result: {describe(replay.result)}."


def _under_other_rules(level: Level, replay: Replay, end: World | None) -> str:
    is_newer = replay.rules > RULES_VERSION
    cause = f"This was recorded under {'newer' if is_newer else 'older'} rules ({replay.rules}, not {RULES_VERSION})"
    if replay.result is None:
        effect = "so it may play differently"
    elif result_of(end or play_back(level, replay)) == replay.result:
        return f"{cause}, but the run ends the same way."
    else:
        effect = f"and it no longer reproduces its result: {describe(replay.result)}"
    return f"{cause}, {effect}.{' Update the game to see it as it was played.' if is_newer else ''}"


def describe(result: Result) -> str:
    how = {"exit": "won", "secret_exit": "won by the secret exit"}.get(result.exit or "", result.outcome)
    return f"{'unfinished' if how == 'playing' else how} after {result.ticks} ticks with a score of {result.score}"


def format_replay(replay: Replay) -> str:
    header = {
        "format": FORMAT_VERSION,
        "rules": replay.rules,
        "pack": replay.pack,
        "level": replay.level,
        "file": replay.file,
        "fingerprint": replay.fingerprint,
        "seed": replay.seed,
        "assists": [name for name, used in replay.assists._asdict().items() if used],
        "rewound": replay.rewound,
        "result": replay.result and replay.result._asdict(),
    }
    lines = [f"{name}: {json.dumps(value)}\n" for name, value in header.items()]
    return "".join(["# Mazewick replay\n", *lines, format_inputs(replay.inputs)])


def parse_replay(text: str, source: str = "replay") -> Replay:
    """Reads a replay or bare inputs. `source` names the text in errors."""
    lines = split_lines(text)
    header = _Header(source)
    for index, line in enumerate(lines):
        if found := _HEADER.match(line):
            header.add(found[1].lower(), found[2], index + 1)
            lines[index] = ""
        elif line.partition("#")[0].strip():
            break
    if header.get("format", FORMAT_VERSION) > FORMAT_VERSION:
        raise MazewickError(f"{source} was recorded by a newer Mazewick. Update the game to watch it.")
    assists: list[object] = header.get("assists", [])
    return Replay(
        inputs=parse_inputs("\n".join(lines), source),
        level=header.get("level", ""),
        pack=header.get("pack", ""),
        file=header.get("file", ""),
        fingerprint=header.get("fingerprint", ""),
        seed=header.get("seed", 0),
        assists=Assists(*(name in assists for name in Assists._fields)),
        rewound=header.get("rewound", False),
        result=header.result(),
        rules=header.get("rules", RULES_VERSION),
    )


class _Header:
    def __init__(self, source: str) -> None:
        self._source = source
        self._values: dict[str, Any] = {}
        self._lines: dict[str, int] = {}

    def add(self, name: str, text: str, line: int) -> None:
        self._lines[name] = line
        try:
            self._values[name] = json.JSONDecoder().raw_decode(text.strip())[0]
        except (ValueError, RecursionError):
            raise self._damaged(name) from None

    def get(self, name: str, default: T) -> T:
        value = self._values.get(name)
        if value is None:
            return default
        if not isinstance(value, type(default)):
            raise self._damaged(name)
        return value

    def result(self) -> Result | None:
        match self._values.get("result"):
            case None:
                return None
            case {
                "outcome": "playing" | "won" | "lost" as outcome,
                "exit": None | "exit" | "secret_exit" as way_out,
                "exit_cell": None | [int(), int()] as cell,
                "ticks": int(ticks),
                "lives": int(lives),
                "score": int(score),
            }:
                return Result(outcome, way_out, (cell[0], cell[1]) if cell else None, ticks, lives, score)
        raise self._damaged("result")

    def _damaged(self, name: str) -> MazewickError:
        place = f"{self._source}, line {self._lines[name]}"
        return MazewickError(f"{place}: the header line {name[:40]} is damaged. Restore the file, or delete that line.")
