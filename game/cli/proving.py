"""What `check` and `pack` print while they prove levels, and afterwards."""

import sys
from collections.abc import Sequence

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from game.cli.output import say, say_problems, warn
from game.session.checking import CheckOptions, Report, prove

_QUIET_SECONDS = 3


def prove_with_progress(reports: Sequence[Report], options: CheckOptions) -> None:
    total = sum(1 for report in reports if report.level and not report.level.errors)
    columns = (TextColumn("Proving"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        bar = progress.add_task("", total=total)

        def advance(report: Report) -> None:
            progress.advance(bar)
            # In a log, or in Tiled's console, a quick check needs no running commentary.
            if progress.disable and (progress.tasks[0].elapsed or 0) > _QUIET_SECONDS:
                warn(f"Checked {report.id} ({progress.tasks[0].completed:.0f} of {total})")

        prove(reports, options, advance)
    for fault in dict.fromkeys(fault for report in reports for fault in report.shelf.unreadable):
        warn(f"{fault} This proof is not used.")


def say_reports(reports: Sequence[Report], seed: int) -> None:
    for report in reports:
        say(report.id + (f" (for seed {seed} alone)" if report.level and report.level.is_random else ""))
        say_problems(report.problems)
        for verdict, proof in report.exits:
            say(f"  {verdict.kind} at {verdict.x},{verdict.y}: {verdict.verdict}: {verdict.reason}")
            if proof:
                say(f"    {proof}")
    verdicts = [verdict.verdict for report in reports for verdict, _ in report.exits]
    problems = sum(len(report.problems) for report in reports)
    say(f"Levels: {len(reports)}. Exits proven: {verdicts.count('beatable')} of {len(verdicts)}. Problems: {problems}.")
