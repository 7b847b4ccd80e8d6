"""`mazewick check`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption, JsonOption, LevelOption, SeedOption
from game.cli.output import print_json
from game.cli.proving import prove_with_progress, say_reports
from game.errors import MazewickError
from game.levels import open_path
from game.prover.standards import Standard
from game.rules.replay import Replay
from game.session.checking import DEFAULT_BUDGET, CheckOptions, Report, lint_reports, require_readable
from game.session.opening import read_replay


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Maps, mazes or packs.")],
    proofs: Annotated[Path | None, typer.Option(metavar="DIR", help="Read and write proofs here.")] = None,
    budget: Annotated[float, typer.Option(metavar="SECONDS", help="The time for each level.")] = DEFAULT_BUDGET,
    level: LevelOption = None,
    seed: SeedOption = None,
    dialect: DialectOption = None,
    unhurt: Annotated[bool, typer.Option("--unhurt", help="Accept only wins with no hit and no close shave.")] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ignore stored proofs, and make them again.")] = False,
    store: Annotated[
        list[Path] | None, typer.Option(metavar="REPLAY", help="Store your own win as a proof. Repeat it for more.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Lint maps, mazes or packs, and prove that each exit can be won."""
    offered = {path: read_replay(path) for path in store or ()}
    if seed is None:
        seed = next((replay.seed for replay in offered.values()), 0)
    options = CheckOptions(proofs, budget, seed, Standard.UNHURT if unhurt else Standard.ANY, fresh, offered)
    opened = [open_path(path, dialect) for path in paths]
    reports = [report for each in opened for report in lint_reports(each, options, level, dialect)]
    prove_with_progress(reports, options)
    if as_json:
        print_json([_as_json(report, seed) for report in reports])
    else:
        say_reports(reports, seed)
    require_readable(reports)
    if unused := [path for path in offered if not any(path in report.used for report in reports)]:
        raise MazewickError(*(f"{path} was not stored: {_why_unused(offered[path], options)}" for path in unused))
    if not all(report.passes for report in reports):
        raise typer.Exit(1)


def _why_unused(replay: Replay, options: CheckOptions) -> str:
    if any(replay.assists):
        return "it used an assist. Record a win without one."
    if replay.seed != options.seed:
        return f"it was played on seed {replay.seed}, not {options.seed}. Store it with --seed {replay.seed}."
    unhurt = " unhurt" if options.least is Standard.UNHURT else ""
    taken = ", or an earlier --store won the same exit" if len(options.offered) > 1 else ""
    return f"it does not win here{unhurt}{taken}. Record another win."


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
    return {
        "id": report.id,
        "file": report.file,
        "seed": seed,
        "problems": problems,
        "exits": exits,
        "notes": report.notes,
    }
