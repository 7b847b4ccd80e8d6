"""`mazewick hint`."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption, JsonOption, LevelOption, SeedOption
from game.cli.output import print_json, say, warn
from game.files import write_atomically
from game.folders import home
from game.levels import Dialect, Pack, is_pack
from game.levels.packs.proofs import file_stem
from game.prover.deadline import Deadline
from game.prover.hints.adviser import Hint, Lost, Question, advise
from game.rules import Replay, Run, each_tick, format_replay
from game.rules.replay import discrepancy
from game.rules.traits import WayOut
from game.session.checking import CheckOptions
from game.session.hints import StoredWins
from game.session.hints_words import goal_in_words
from game.session.mission import Mission
from game.session.opening import level_of, open_named, read_replay

DEFAULT_BUDGET = 10.0


def command(
    path: Annotated[Path, typer.Argument(metavar="MAP", help="A map or maze, or a pack with --level.")],
    inputs: Annotated[Path, typer.Argument(help="Inputs or a replay.")],
    budget: Annotated[float, typer.Option(metavar="SECONDS", help="How long it may search.")] = DEFAULT_BUDGET,
    level: LevelOption = None,
    seed: SeedOption = None,
    dialect: DialectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Look for a win by an ordinary exit from where the inputs end."""
    seconds, replay = CheckOptions(budget=budget).budget, read_replay(inputs)
    mission = _mission(path, level or (replay.level if is_pack(path) else None) or None, dialect)
    if seed is not None and seed != replay.seed:
        replay = replace(replay, seed=seed, result=None)
    run, trodden = Run(mission.loaded.level, replay.seed, replay.assists), set[int]()
    for buttons in each_tick(replay.inputs):
        if run.world.outcome != "playing":
            break
        run.step(buttons)
        trodden.add(run.world.hero.cell)
    run.rewound, world = replay.rewound, run.world.copy()
    if difference := discrepancy(world.level, replay, world):
        warn(f"{inputs}: {difference}")

    report: dict[str, object] = {"verdict": "undecided", "goal": None, "proof": None, "rewind_to": None}
    lines = [f"undecided: no win was found in {seconds:g} seconds, and no reason against one. Raise --budget."]
    if world.exit and not world.exit[WayOut].secret:
        report |= {"verdict": "beatable", "proof": _keep(mission, run)}
        lines = ["beatable: these inputs already win."]
    else:
        question = Question(world, run.moments(), StoredWins(mission)(world), frozenset(trodden))
        match advise(question, Deadline(seconds)):
            case Hint(_, win, errand):
                for buttons in each_tick(win):
                    run.step(buttons)
                x, y = world.level.name_of(*world.board.xy(errand.goal.cell))
                goal = {"class": errand.goal.kind, "x": x, "y": y}
                report |= {"verdict": "beatable", "goal": goal, "proof": _keep(mission, run)}
                lines = [f"beatable: {goal_in_words(world, errand.goal)}, at {x},{y}."]
            case Lost(reason, rewind):
                report |= {"verdict": "unbeatable", "rewind_to": rewind and rewind.tick}
                lines = [f"unbeatable: {reason}."]
                lines += [f"It can still be won from tick {rewind.tick}."] if rewind else []
    if as_json:
        print_json(report)
    else:
        for line in (*lines, *([f"Proof: {report['proof']}"] if report["proof"] else [])):
            say(line)


def _mission(path: Path, level_id: str | None, dialect: Dialect | None) -> Mission:
    opened = open_named(path, level_id, dialect)
    loaded = level_of(opened, path, level_id, dialect)
    if level_id is not None and isinstance(opened, Pack):
        return Mission(loaded, opened, opened.level(level_id).id)
    return Mission(loaded)


def _keep(mission: Mission, run: Run) -> str:
    """In the data folder, and not among the pack's proofs: it begins with a player's mistakes."""
    source = str(mission.source.absolute())
    proof: Replay = run.replay(mission.level_id, mission.outline.id if mission.pack else "", source)
    text = format_replay(proof).encode()
    path = home() / "hints" / f"{file_stem(mission.level_id)}.{hashlib.sha256(text).hexdigest()[:8]}.replay"
    write_atomically(path, text)
    return str(path.absolute())
