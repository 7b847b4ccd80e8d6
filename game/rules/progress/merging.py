"""The one merge: commutative, associative and idempotent, for two windows and two computers alike."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.rules.progress.model import Creature, LevelRecord, PackProgress, Progress

V = TypeVar("V")


def merge(a: Progress, b: Progress) -> Progress:
    """All that either holds."""
    return Progress(
        packs=_by_key(a.packs, b.packs, _merge_packs),
        eggs=a.eggs | b.eggs,
        creatures=_by_key(a.creatures, b.creatures, _merge_creatures),
        species=_by_key(a.species, b.species, _fuller_document),
        choices=_by_key(a.choices, b.choices, max),
    )


def _by_key(a: Mapping[str, V], b: Mapping[str, V], join: Callable[[V, V], V]) -> dict[str, V]:
    return {**a, **{key: join(a[key], value) if key in a else value for key, value in b.items()}}


def _merge_packs(a: PackProgress, b: PackProgress) -> PackProgress:
    levels = _by_key(a.levels, b.levels, merge_levels)
    return PackProgress(levels, a.claims | b.claims, a.opened | b.opened, a.renamed | b.renamed)


def merge_levels(a: LevelRecord, b: LevelRecord) -> LevelRecord:
    return LevelRecord(
        wins=a.wins | b.wins,
        best_runs=_by_key(a.best_runs, b.best_runs, min),
        best_score=max(a.best_score, b.best_score),
        ranked_score=max(a.ranked_score, b.ranked_score),
        medals=a.medals | b.medals,
        exits=a.exits | b.exits,
    )


def _merge_creatures(a: Creature, b: Creature) -> Creature:
    return Creature(max(a.experience, b.experience), a.shiny or b.shiny)


def _fuller_document(a: str, b: str) -> str:
    """The longer, so that a species imported with its sprite wins over the same one without."""
    return max(a, b, key=lambda text: (len(text), text))
