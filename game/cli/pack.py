"""`mazewick pack`: checks a pack and makes one file of it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import say, warn
from game.cli.proving import prove_with_progress, say_reports
from game.errors import MazewickError
from game.levels import load_pack, proof_names
from game.levels.authoring.packing import write_zip
from game.rules.replay import Replay
from game.session.checking import DEFAULT_BUDGET, CheckOptions, Report, lint_reports, require_readable


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A pack's folder.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PACK.zip", help="The zip to write.")],
    budget: Annotated[float, typer.Option(metavar="SECONDS", help="The time for proving each level.")] = DEFAULT_BUDGET,
) -> None:
    """Check a pack, and write one zip with its levels, their art and their proofs."""
    if output.suffix.lower() != ".zip":
        raise MazewickError(f"{output}: the game knows a pack by its name. Give it one that ends in .zip.")
    pack, options = load_pack(folder), CheckOptions(budget=budget)
    reports = lint_reports(pack, options)
    require_readable(reports)
    prove_with_progress(reports, options)
    say_reports(reports, options.seed)
    if broken := [report.id for report in reports if _is_broken(report)]:
        warn(f"mazewick: {output} was not written. Mend the errors and unbeatable exits in {', '.join(broken)}.")
        raise typer.Exit(1)
    proofs = {name: proof for report in reports for name, proof in _proofs(report)}
    names = write_zip(pack, output, proofs)
    say(f"Wrote {output} ({len(names)} files). Opening it in the game installs it under Story.")
    if unproven := [report.id for report in reports if not report.passes]:
        warn(f"mazewick: an exit in {', '.join(unproven)} has no proof. Raise --budget, or use `check --store`.")


def _proofs(report: Report) -> Iterator[tuple[str, Replay]]:
    """Under the level's own id, though `check` may have found them under any name."""
    names = proof_names(report.id, [(verdict.kind, verdict.x, verdict.y) for verdict, _ in report.exits])
    for name, (verdict, _) in zip(names, report.exits, strict=True):
        if verdict.proof:
            yield name, replace(verdict.proof, level=report.id)


def _is_broken(report: Report) -> bool:
    """An exit that the search could not decide may well be fair, so it does not count."""
    has_error = any(problem.severity == "error" for problem in report.problems)
    return has_error or any(verdict.verdict == "unbeatable" for verdict, _ in report.exits)
