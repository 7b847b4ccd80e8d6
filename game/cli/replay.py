"""`mazewick replay`."""

import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption, LevelOption, ProfileOption
from game.cli.output import say, warn
from game.errors import MazewickError
from game.files import write_atomically
from game.levels import open_path
from game.rules import Replay
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.replay import describe, discrepancy, play_back
from game.session.mission import Mission
from game.session.opening import read_replay
from game.session.replay_level import find_mission, mission_in
from game.stage.system.window import load_arcade, open_window
from game.storage.profiles import open_profile

_USUAL_GIF_SECONDS, _MOST_GIF_SECONDS = 10, 60


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay, or bare inputs with --map.")],
    map_path: Annotated[Path | None, typer.Option("--map", metavar="PATH", help="Its map, maze or pack.")] = None,
    level: LevelOption = None,
    dialect: DialectOption = None,
    gif: Annotated[Path | None, typer.Option(metavar="OUT", help="Write an animation instead.")] = None,
    start: Annotated[float | None, typer.Option("--from", metavar="SECONDS", help="Where the GIF begins.")] = None,
    end: Annotated[float | None, typer.Option("--to", metavar="SECONDS", help="Where the GIF ends.")] = None,
    profile: ProfileOption = None,
) -> None:
    """Watch a recorded run, or make a GIF of it."""
    if gif is None and (start, end) != (None, None):
        raise MazewickError("--from and --to choose the part of a GIF. Add --gif OUT, or leave them out.")
    replay = read_replay(file)
    level_id = replay.level if level is None else level
    found: Mission | str
    if map_path:
        found = mission_in(open_path(map_path, dialect), level_id, dialect)
    else:
        try:
            found = find_mission(file, replay, level_id, dialect)
        except MazewickError as error:
            if gif or replay.result is None:
                raise MazewickError(f"{file}: {error}") from error
            found = str(error)
    if replay.result:
        say(f"Recorded: {describe(replay.result)}.")
        sys.stdout.flush()  # The window may stay open for long.
    if gif and isinstance(found, Mission):
        _write_gif(found, replay, gif, start or 0, end)
    else:
        _watch(found, replay, profile)


def _watch(found: Mission | str, replay: Replay, profile: str | None) -> None:
    """`found` is the level, or why there is none."""
    if isinstance(found, str):
        warn(found)
    player, window = open_profile(profile), open_window()
    from game.views.launch import new_app
    from game.views.menu import MainMenu
    from game.views.play.replay_screen import ReplayScreen, ResultScreen

    app = new_app(window, player)
    if isinstance(found, str):
        app.show(MainMenu(app), ResultScreen(app, replay, found))
    else:
        viewer = ReplayScreen(app, found, replay)
        viewer.on_caveat = warn
        app.show(MainMenu(app), viewer)
    app.run()


def _write_gif(mission: Mission, replay: Replay, path: Path, start: float, end: float | None) -> None:
    end = start + _USUAL_GIF_SECONDS if end is None else end
    if not (math.isfinite(end) and 0 <= start < end <= start + _MOST_GIF_SECONDS):
        raise MazewickError(f"--to must be after --from, by {_MOST_GIF_SECONDS} s at most, as in --from 2 --to 10.")
    if path.suffix.lower() != ".gif":
        raise MazewickError(f"{path}: the name of the animation must end in .gif.")
    last = play_back(mission.loaded.level, replay)
    first = round(start * TICKS_PER_SECOND)
    if first >= last.tick:
        raise MazewickError(f"The run lasts only {last.tick / TICKS_PER_SECOND:.1f} s. Give an earlier --from.")
    if caveat := discrepancy(mission.loaded.level, replay, last):
        warn(caveat)
    load_arcade()
    from game.views.film import film

    data = film(mission, replay, range(first, min(last.tick, max(first + 1, round(end * TICKS_PER_SECOND)))))
    write_atomically(path, data)
    say(f"Wrote {path} ({len(data) / 1e6:.1f} MB).")
