"""`mazewick simulate`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption, JsonOption, LevelOption, SeedOption
from game.cli.output import print_json, say, warn
from game.levels import is_pack
from game.rules.replay import discrepancy, play_back
from game.rules.result import exit_class
from game.session.opening import open_level, read_replay


def command(
    path: Annotated[Path, typer.Argument(metavar="MAP", help="A map or maze, or a pack with --level.")],
    inputs: Annotated[Path, typer.Argument(help="Inputs or a replay.")],
    level: LevelOption = None,
    seed: SeedOption = None,
    dialect: DialectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run inputs or a replay through the rules, to their end or the level's. Saves nothing."""
    replay = read_replay(inputs)
    if level is None and replay.level and is_pack(path):
        level = replay.level
    played = open_level(path, level, dialect).level
    if seed is not None and seed != replay.seed:
        replay = replace(replay, seed=seed, result=None)
    world = play_back(played, replay)
    if difference := discrepancy(played, replay, world):
        warn(f"{inputs}: {difference}")
    report = {
        "outcome": world.outcome,
        "exit": exit_class(world.exit) if world.exit else None,
        "ticks": world.tick,
        "lives": world.hero.lives,
        "score": world.score,
        "time_left": world.time_left,
        "hero": list(played.name_of(*world.board.xy(world.hero.cell))),
        "spotted": world.spotted,
        "counts": world.counts(),
        "state_hash": world.state_hash(),
    }
    if as_json:
        print_json(report)
        return
    report["counts"] = ", ".join(f"{count} {name}" for name, count in sorted(world.counts().items()))
    for name, value in report.items():
        say(f"{name + ':':<12}{'none' if value is None else value}")
