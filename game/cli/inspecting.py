"""What `mazewick inspect` prints. It needs no Typer, so that a plain call can do without."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from game.cli.output import print_json, say, say_problems, warn
from game.errors import MazewickError
from game.levels import Dialect, Pack
from game.rules.catalogue import terrain_bits
from game.rules.geometry import Cell
from game.rules.level import Level
from game.rules.progress import EXIT, SECRET_EXIT, Progress, level_record, story_list
from game.session.opening import open_named

_MOST_CELLS_SHOWN = 8


def show(
    path: Path, as_json: bool, level_id: str | None = None, dialect: Dialect | None = None, profile: str | None = None
) -> None:
    opened = open_named(path, level_id, dialect)
    if not isinstance(opened, Pack):
        _show_level(opened.level, as_json)
    elif level_id is not None:
        _show_level(opened.load(level_id, dialect).level, as_json)
    else:
        _show_pack(opened, profile, as_json)


def _show_level(level: Level, as_json: bool) -> None:
    things = [(thing.kind, *level.name_of(thing.x, thing.y)) for thing in level.things]
    for kind, bit in terrain_bits().items():
        if bit != Cell.WALL:
            things += [(kind, *level.name_of(x, y)) for x, y in level.terrain_cells(bit)]
    counts = dict(sorted(level.counts().items()))
    if as_json:
        print_json(
            {
                "title": level.settings.title,
                "width": level.width,
                "height": level.height,
                "fingerprint": level.fingerprint,
                "counts": counts,
                "things": [{"class": kind, "x": x, "y": y} for kind, x, y in things],
                "problems": [problem._asdict() for problem in level.problems],
            }
        )
        return
    say(f"{level.settings.title or 'Untitled'}: {level.width} x {level.height} cells")
    for kind, count in counts.items():
        cells = [f"{x},{y}" for name, x, y in things if name == kind]
        more = ["..."] if len(cells) > _MOST_CELLS_SHOWN else []
        say(f"  {count:>7,} {kind:<12} {'  '.join(cells[:_MOST_CELLS_SHOWN] + more)}".rstrip())
    say_problems(level.problems)


def _best_ticks(progress: Progress, pack: Pack, level_id: str) -> dict[str, int | None]:
    """On the level as it is today. Only a level that has a run is read."""
    record, fingerprint = level_record(progress, pack.outline, level_id), ""
    if record.best_runs:
        with suppress(MazewickError):
            fingerprint = pack.load(level_id).level.fingerprint
    runs = {way_out: record.best_run(fingerprint, way_out) for way_out in (EXIT, SECRET_EXIT)}
    return {way_out: run.ticks if run else None for way_out, run in runs.items()}


def _show_pack(pack: Pack, player: str | None, as_json: bool) -> None:
    from game.storage.profiles import open_profile  # A map needs no save.

    profile = open_profile(player)
    entries = {entry.id: entry for entry in pack.all_levels}
    rows: list[dict[str, Any]] = [
        {
            "id": row.id,
            "file": entries[row.id].file,
            "title": entries[row.id].title,
            "bonus": row.bonus,
            "locked": row.locked,
            "completed": row.completed,
        }
        for row in story_list(profile.progress, pack.outline)
    ]
    for notice in profile.take_notices():
        warn(notice)
    if as_json:
        rows = [row | {"best": _best_ticks(profile.progress, pack, row["id"])} for row in rows]
        problems = [problem._asdict() for problem in pack.read_problems]
        about = {"id": pack.id, "title": pack.title, "author": pack.author, "release": pack.release or None}
        print_json({**about, "levels": rows, "problems": problems})
    else:
        say(f"{pack.title} {pack.release}".rstrip() + (f", by {pack.author}" if pack.author else ""))
        for row in rows:
            state = "done" if row["completed"] else "locked" if row["locked"] else "open"
            say(f"  {state:<7}{'bonus: ' if row['bonus'] else ''}{row['title']}  (--level {row['id']})")
        say_problems(pack.read_problems)
    if missing := dict.fromkeys(entry.problem for entry in pack.all_levels if entry.problem):
        raise MazewickError(*missing)
