"""Reviews levels for `review`, from their stored proofs, and keeps the replays that it finds."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from pathlib import Path

from game.errors import MazewickError
from game.folders import home
from game.levels import Dialect, LoadedLevel, Pack
from game.levels.packs.proofs import file_stem
from game.prover.review.findings import Review
from game.prover.review.reviews import Progress, review_levels
from game.prover.verdicts import Task
from game.rules.replay import Replay
from game.session.checking import CheckOptions
from game.session.proof_shelf import ProofShelf

DEFAULT_BUDGET = 30.0
DEFAULT_PLAYERS = 200
_REVIEWS = "reviews"


@dataclass
class Reviewed:
    id: str
    loaded: LoadedLevel
    review: Review = field(default_factory=Review)
    paths: dict[Replay, Path] = field(default_factory=dict)  # where each of the review's replays is kept


def levels_of(opened: LoadedLevel | Pack, only: str | None, dialect: Dialect | None) -> list[Reviewed]:
    """With no review yet. A level with errors is refused."""
    if isinstance(opened, LoadedLevel):
        levels = [Reviewed(opened.path.name, opened)]
    else:
        entries = opened.all_levels if only is None else [opened.level(only)]
        levels = [Reviewed(entry.id, opened.load(entry.id, dialect)) for entry in entries]
    if errors := [f"{each.loaded.path}: {error.message}" for each in levels for error in each.loaded.level.errors]:
        raise MazewickError(*errors)
    return levels


def review(
    opened: LoadedLevel | Pack, levels: Sequence[Reviewed], options: CheckOptions, players: int, on_progress: Progress
) -> None:
    """Fills in the reviews. Their replays go to the data folder, as a pack must not ship its own shortcuts."""
    source, pack = (opened.source, opened) if isinstance(opened, Pack) else (opened.path, None)
    proofs = ProofShelf(source, pack, options.proofs)
    shelves = [ProofShelf(source, pack, _folder(source, each.id, options.seed)) for each in levels]
    tasks = []
    for each, shelf in zip(levels, shelves, strict=True):
        level = each.loaded.level
        stored = [replay for kept in (proofs, shelf) for replay in kept.candidates(each.id, level.fingerprint).values()]
        tasks.append(Task(level, options.seed, options.budget, [*options.offered.values(), *stored]))
    try:
        reviews = review_levels(tasks, players, on_progress)
    except BrokenExecutor as error:
        raise MazewickError(
            "The review was stopped from outside, perhaps for want of memory. Review one level at a time with --level."
        ) from error
    for each, shelf, found in zip(levels, shelves, reviews, strict=True):
        each.review = found
        for name, replay in _named_replays(each).items():
            if replay not in each.paths:
                each.paths[replay] = shelf.store(f"{name}.replay", each.id, replay).absolute()


def _folder(source: Path, level_id: str, seed: int) -> Path:
    return home() / _REVIEWS / file_stem(str(source.resolve())) / file_stem(f"{level_id}.{seed}" if seed else level_id)


def _named_replays(each: Reviewed) -> dict[str, Replay]:
    found, level = each.review, each.loaded.level
    named = {"win": found.win} | {name: medal.proof for name, medal in found.medals.items()}
    named |= {f"without-{thing.kind}@{level.spell(*thing.spot)}": thing.proof for thing in found.unneeded}
    return {name: replay for name, replay in named.items() if replay}
