"""`mazewick check`."""

import math
from pathlib import Path
from typing import Annotated

import typer

from game.cli.checking import DEFAULT_BUDGET, CheckOptions, Report, lint_reports, prove, say_reports
from game.cli.opening import read_replay
from game.cli.options import DialectOption, JsonOption, LevelOption, SeedOption
from game.cli.output import print_json
from game.errors import MazewickError
from game.levels import open_path
from game.prover.standards import Standard


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Maps, mazes or packs.")],
    proofs: Annotated[Path | None, typer.Option(metavar="DIR", help="Read and write proofs here.")] = None,
    budget: Annotated[float, typer.Option(metavar="SECONDS", help="The time for each level.")] = DEFAULT_BUDGET,
    level: LevelOption = None,
    seed: SeedOption = None,
    dialect: DialectOption = None,
    unhurt: Annotated[bool, typer.Option("--unhurt", help="Accept only wins with no hit and no close shave.")] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ignore stored proofs, and make them again.")] = False,
    store: Annotated[Path | None, typer.Option(metavar="REPLAY", help="Store your own win as a proof.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Lint maps, mazes or packs, and prove that each exit can be won."""
    if not (math.isfinite(budget) and budget >= 0):
        raise MazewickError("--budget takes a number of seconds that is not negative, such as --budget 30.")
    offered = {store: read_replay(store)} if store else {}
    if seed is None:
        seed = offered[store].seed if store else 0
    options = CheckOptions(proofs, budget, seed, Standard.UNHURT if unhurt else Standard.ANY, fresh, offered)
    opened = [open_path(path, dialect) for path in paths]
    reports = [report for each in opened for report in lint_reports(each, options, level, dialect)]
    prove(reports, options)
    if as_json:
        print_json([_as_json(report, seed) for report in reports])
    else:
        say_reports(reports, seed)
    if unreadable := [report.problems[0].message for report in reports if report.level is None]:
        raise MazewickError("\n".join(dict.fromkeys(unreadable)))
    if store and not any(store in report.used for report in reports):
        raise MazewickError(f"{store} was not stored: it does not win here, or it used an assist. Record another win.")
    if not all(report.passes for report in reports):
        raise typer.Exit(1)


def _as_json(report: Report, seed: int) -> dict[str, object]:
    exits = [
        {
            "class": verdict.kind,
            "x": verdict.x,
            "y": verdict.y,
            "verdict": verdict.verdict,
            "reason": verdict.reason,
            "proof": proof and str(proof),
        }
        for verdict, proof in report.exits
    ]
    problems = [problem._asdict() for problem in report.problems]
    return {"id": report.id, "file": report.file, "seed": seed, "problems": problems, "exits": exits}
