"""Lints levels and proves their exits, for `check`, `pack` and the watcher."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from game.errors import MazewickError, quoted
from game.levels import Dialect, LoadedLevel, Pack, lint_pack, proof_names
from game.prover.deadline import Deadline
from game.prover.refute.medals import medal_warnings
from game.prover.standards import Standard
from game.prover.verdicts import Findings, Task, Verdict
from game.prover.workers import check_levels
from game.rules.board import Board
from game.rules.declaration import FILLS
from game.rules.level import Level, Problem
from game.rules.replay import Replay
from game.rules.traits import Grants, WayOut
from game.rules.world import World
from game.session.proof_shelf import ProofShelf
from game.storage.species import bestiary, species_id

DEFAULT_BUDGET = 60.0
_MEDAL_SECONDS = 0.8
_BEST_FIRST = ("beatable", "undecided", "unbeatable")


@dataclass(frozen=True)
class CheckOptions:
    proofs: Path | None = None
    budget: float = DEFAULT_BUDGET
    seed: int = 0
    least: Standard = Standard.ANY
    fresh: bool = False
    offered: dict[Path, Replay] = field(default_factory=dict)  # a designer's own wins, to be stored

    def __post_init__(self) -> None:
        if not (math.isfinite(self.budget) and self.budget >= 0):
            raise MazewickError("--budget takes a number of seconds that is not negative, such as --budget 30.")


@dataclass
class Report:
    id: str
    file: str
    shelf: ProofShelf
    level: Level | None  # None if it could not be read
    problems: list[Problem]
    exits: list[tuple[Verdict, Path | None]] = field(default_factory=list)
    used: set[Path] = field(default_factory=set)  # the stored or offered replays that won
    notes: list[str] = field(default_factory=list)

    @property
    def passes(self) -> bool:
        proven = all(verdict.verdict == "beatable" for verdict, _ in self.exits)
        return proven and all(problem.severity != "error" for problem in self.problems)


def lint_reports(
    opened: LoadedLevel | Pack, options: CheckOptions, only: str | None = None, dialect: Dialect | None = None
) -> list[Report]:
    """A report for each level, with no verdicts yet. A pack's own problems go with its first level."""
    if isinstance(opened, LoadedLevel):
        shelf = ProofShelf(opened.path, None, options.proofs)
        return [_report(opened.path.name, str(opened.path), shelf, opened.level)]
    shelf = ProofShelf(opened.source, opened, options.proofs)
    reports = []
    for entry in opened.all_levels if only is None else [opened.level(only)]:
        try:
            reports.append(_report(entry.id, entry.file, shelf, opened.load(entry.id, dialect).level))
        except MazewickError as error:
            reports.append(Report(entry.id, entry.file, shelf, None, [Problem("error", str(error))]))
    if only is None:
        reports[0].problems += lint_pack(opened, {report.id: report.level for report in reports if report.level})
    return reports


def require_readable(reports: Sequence[Report]) -> None:
    if unreadable := [report.problems[0].message for report in reports if report.level is None]:
        raise MazewickError(*dict.fromkeys(unreadable))


def prove(reports: Sequence[Report], options: CheckOptions, on_done: Callable[[Report], None] = lambda _: None) -> None:
    """Fills in the verdicts and stores new proofs. `on_done` hears of each level that can be played."""
    playable = [(report, report.level) for report in reports if report.level and not report.level.errors]
    stored = [
        options.offered | ({} if options.fresh else report.shelf.candidates(report.id, level.fingerprint))
        for report, level in playable
    ]
    tasks = [
        Task(level, options.seed, options.budget, list(replays.values()), options.least)
        for (_, level), replays in zip(playable, stored, strict=True)
    ]
    ids = [report.id for report in reports]

    def finish(number: int, found: Findings) -> None:
        report, level = playable[number]
        # Two maps of one name may share a --proofs folder.
        stem = report.id if ids.count(report.id) == 1 else f"{report.id}.{level.fingerprint}"
        _file_proofs(report, f"{stem}.seed-{options.seed}" if options.seed else stem, found, stored[number])
        _join_wide_exits(report, level, options.seed)
        if any(verdict.verdict != "unbeatable" for verdict in found.exits):
            seconds = min(_MEDAL_SECONDS, options.budget / 10)
            report.problems += medal_warnings(World(level, options.seed), Deadline(seconds))
        on_done(report)

    try:
        check_levels(tasks, finish)
    except BrokenExecutor as error:
        raise MazewickError(
            "A search was stopped from outside, perhaps for want of memory. Check one level at a time with --level."
        ) from error
    for report in reports:
        if report.level and report.level.errors:
            reason = "the level cannot be played until its errors are mended"
            for way_out in (thing for thing in report.level.things if thing.has(WayOut)):
                cell = report.level.name_of(way_out.x, way_out.y)
                report.exits.append((Verdict(way_out.kind, *cell, "undecided", reason), None))


def _join_wide_exits(report: Report, level: Level, seed: int) -> None:
    """An exit that `fills` its rectangle is one exit, though its far cells lie behind its near ones."""
    if not any(thing.has(WayOut) and thing.props[FILLS.name] for thing in level.things):
        return
    board = Board(level, seed)
    found = dict(zip(board.exits, report.exits, strict=True))
    firsts = dict.fromkeys(board.cells_of(piece)[0] for piece in board.exits)
    report.exits = [
        min((found[part] for part in board.cells_of(first)), key=lambda each: _BEST_FIRST.index(each[0].verdict))
        for first in firsts
    ]


def _report(level_id: str, file: str, shelf: ProofShelf, level: Level) -> Report:
    return Report(level_id, file, shelf, level, [*level.problems, *_strange_eggs(level)])


def _strange_eggs(level: Level) -> Iterator[Problem]:
    for egg in level.things:
        gift = egg.traits.get(Grants)
        species = gift.creature[0] if isinstance(gift, Grants) and gift.creature else ""
        if species and species_id(species) not in bestiary().species:
            nearest = get_close_matches(species_id(species)[:100], bestiary().species, n=1, cutoff=0)[0]
            message = (
                f"The egg at {level.spell(egg.x, egg.y)} is of {quoted(species)}, which the game does not ship, "
                f'so it may hatch a surprise. Did you mean "{nearest}"?'
            )
            yield level.problem_at("warning", message, egg.x, egg.y)


def _file_proofs(report: Report, stem: str, found: Findings, stored: dict[Path, Replay]) -> None:
    report.problems += found.problems
    report.notes += found.notes
    names = proof_names(stem, [(verdict.kind, verdict.x, verdict.y) for verdict in found.exits])
    for verdict, name in zip(found.exits, names, strict=True):
        path = None if verdict.stored is None else list(stored)[verdict.stored]
        if path:
            report.used.add(path)
        if proof := verdict.proof:
            is_current = path and (stored[path].fingerprint, stored[path].result) == (proof.fingerprint, proof.result)
            if not (path and is_current and report.shelf.is_lasting(path)):
                path = report.shelf.store(name, report.id, proof)
        report.exits.append((verdict, path and path.absolute()))
