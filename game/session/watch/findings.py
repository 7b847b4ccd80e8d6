"""What `check` finds in one level, for `play --watch` to put on the map."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.errors import MazewickError
from game.folders import home
from game.levels import Dialect, Pack, open_path
from game.levels.packs.proofs import PROOFS, file_stem
from game.prover.verdicts import Verdict
from game.session.checking import CheckOptions, lint_reports, prove
from game.session.proof_shelf import ProofShelf

Grade = Literal["error", "unbeatable", "undecided", "warning", "beatable"]


class Finding(NamedTuple):
    """A problem or a verdict. x and y are the designer's numbers."""

    grade: Grade
    message: str
    x: int | None = None
    y: int | None = None


def findings_of(path: str, level_id: str, seed: int, dialect: Dialect | None) -> list[Finding]:
    try:
        opened = open_path(path, dialect)
        (report,) = lint_reports(opened, CheckOptions(seed=seed), level_id, dialect)
        # The designer's proofs are tried, but a level that is half edited must not write over them.
        stored = report.shelf.candidates(report.id, report.level.fingerprint) if report.level else {}
        scratch = home() / PROOFS / "watch" / file_stem(path)
        source, pack = (opened.source, opened) if isinstance(opened, Pack) else (opened.path, None)
        report = replace(report, shelf=ProofShelf(source, pack, scratch))
        prove([report], CheckOptions(seed=seed, offered=stored))
    except MazewickError as error:
        return [Finding("error", str(error))]
    verdicts = [Finding(way.verdict, _sentence(way), way.x, way.y) for way, _ in report.exits]
    return verdicts + [Finding(*problem) for problem in (*report.problems, *(pack.read_problems if pack else ()))]


def _sentence(way: Verdict) -> str:
    place = f"{way.x},{way.y}"
    subject = "" if f"exit at {place}" in way.reason else f" {way.kind.replace('_', ' ')} at {place}"
    return f"{way.verdict.capitalize()}{subject}: {way.reason}."
