"""Brings what earlier releases stored up to date. Nothing is dropped."""

import re
from dataclasses import replace

from game.rules.progress import EXIT, SECRET_EXIT, LevelRecord, PackProgress, Progress, course

LAST_PLAYED = "last_played"  # The key of a choice: a pack's id and a level's.
# A line of a replay's header. The server's view uses it too, so it must also be JavaScript.
SECRET_RESULT = r'^result:.*"exit": *"secret_exit"'


def own_course(filed_under: str, replay: str) -> str:
    """Release 1.0 filed a run under its level's fingerprint, whichever exit it took."""
    is_misfiled = "/" not in filed_under and re.search(SECRET_RESULT, replay[:10_000], re.MULTILINE)
    return course(filed_under, SECRET_EXIT, rules=1) if is_misfiled else filed_under


def from_first_save(progress: Progress) -> Progress:
    """Version 1 of a save had one best run for both exits, and noted neither the exits won nor the levels open."""
    last = progress.chosen(LAST_PLAYED)
    packs = {}
    for pack_id, pack in progress.packs.items():
        secrets = {claim.level for claim in pack.claims}
        levels = {level: _by_exit(record, level in secrets) for level, record in pack.levels.items()}
        unfinished = set(last[1:]) - set(levels) if last[:1] == (pack_id,) else set()
        packs[pack_id] = PackProgress(levels, pack.claims, pack.opened | unfinished, pack.renamed)
    return replace(progress, packs=packs)


def _by_exit(record: LevelRecord, secret_found: bool) -> LevelRecord:
    runs = {own_course(fingerprint, run.replay): run for fingerprint, run in record.best_runs.items()}
    exits = {SECRET_EXIT} if secret_found else set()
    if (record.completed and not secret_found) or any("/" not in name for name in runs):
        exits.add(EXIT)
    return replace(record, best_runs=runs, exits=record.exits | exits)
