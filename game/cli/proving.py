"""What `check` and `pack` print while they prove levels, and afterwards."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from game.cli.output import say, say_problems, warn
from game.session.checking import CheckOptions, Report, prove

_QUIET_SECONDS = 3


@contextmanager
def progress_bar(doing: str, levels: int) -> Iterator[Callable[[float, str], None]]:
    """Yields what to call with each share of a level that is done, and what a log should say of it."""
    count = MofNCompleteColumn() if levels > 1 else TaskProgressColumn()
    columns = (TextColumn(doing), BarColumn(), count, TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        bar = progress.add_task("", total=levels)

        def advance(share: float, done: str) -> None:
            progress.advance(bar, share)
            task = progress.tasks[0]
            # In a log, or in Tiled's console, quick work needs no running commentary.
            if progress.disable and (task.elapsed or 0) > _QUIET_SECONDS:
                warn(f"{done} ({task.completed:.0f} of {levels})" if share == 1 else f"{done} {task.percentage:.0f}%")

        yield advance


def prove_with_progress(reports: Sequence[Report], options: CheckOptions) -> None:
    with progress_bar("Proving", sum(1 for report in reports if report.level and not report.level.errors)) as advance:
        prove(reports, options, lambda report: advance(1, f"Checked {report.id}"))
    for fault in dict.fromkeys(fault for report in reports for fault in report.shelf.unreadable):
        warn(f"{fault} This proof is not used.")


def say_reports(reports: Sequence[Report], seed: int) -> None:
    for report in reports:
        say(report.id + (f" (for seed {seed} alone)" if report.level and report.level.is_random else ""))
        say_problems(report.problems)
        for note in report.notes:
            say(f"  note: {note}")
        for verdict, proof in report.exits:
            say(f"  {verdict.kind} at {verdict.x},{verdict.y}: {verdict.verdict}: {verdict.reason}")
            if proof:
                say(f"    {proof}")
    verdicts = [verdict.verdict for report in reports for verdict, _ in report.exits]
    problems = sum(len(report.problems) for report in reports)
    say(f"Levels: {len(reports)}. Exits proven: {verdicts.count('beatable')} of {len(verdicts)}. Problems: {problems}.")
