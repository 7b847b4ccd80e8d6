"""`mazewick play`."""

import os
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from game.cli.options import DialectOption, LevelOption, ProfileOption, SeedOption
from game.cli.output import say
from game.errors import MazewickError
from game.levels import Dialect, Pack
from game.session.campaign import require_open
from game.session.mission import Mission
from game.session.opening import open_named
from game.session.watch.handover import Handover, Wish
from game.stage.system.window import open_window
from game.storage.profile import Profile
from game.storage.profiles import open_profile

if TYPE_CHECKING:
    from game.views.app import App


class _Opened(NamedTuple):
    pack: Pack | None
    mission: Mission | None
    seed: int | None
    dialect: Dialect | None
    began: float  # When the reading began.


def command(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A map, a maze, or a pack's folder or zip.")],
    level: LevelOption = None,
    seed: SeedOption = None,
    watch: Annotated[bool, typer.Option("--watch", help="Show each save at once, and check it.")] = False,
    dialect: DialectOption = None,
    profile: ProfileOption = None,
) -> None:
    """Play a map or maze at once, or open a pack's level list."""
    player = open_profile(profile)
    opened = _read(path, level, seed, dialect, player, watch)
    if not watch:
        app = _new_app(player)
        _show(app, opened, watch)
        app.run()
        return

    with closing(Handover(player.id)) as handover:
        if handover.offer(
            Wish(os.fsencode(os.path.abspath(path)), level, None if seed is None else str(seed), dialect)
        ):
            say("The game that is open shows it.")
            return
        app = _new_app(player)
        _show(app, opened, watch)
        app.window.push_handlers(on_update=lambda _: _grant(app, handover.take()))
        app.run()


def _read(
    path: Path, level: str | None, seed: int | None, dialect: Dialect | None, player: Profile, watch: bool
) -> _Opened:
    began = time.time()
    opened = open_named(path, level, dialect)
    if not isinstance(opened, Pack):
        return _Opened(None, Mission(opened, seed=seed), seed, dialect, began)
    if watch and opened.is_archive:
        raise MazewickError(f"{path}: a zip cannot be edited, so --watch has no use. Unpack it and name the folder.")
    mission = None
    if level is not None:
        require_open(player.progress, opened, level)
        mission = Mission(opened.load(level, dialect), opened, level, seed)
    return _Opened(opened, mission, seed, dialect, began)


def _new_app(player: Profile) -> "App":
    window = open_window()
    from game.views.launch import new_app

    return new_app(window, player)


def _show(app: "App", opened: _Opened, watch: bool) -> None:
    from game.views.menu import MainMenu
    from game.views.opening import installed
    from game.views.play.screen import PlayScreen
    from game.views.screen import Screen
    from game.views.story.screen import StoryScreen
    from game.views.watch.levels import WatchedLevels
    from game.views.watch.screen import WatchScreen

    pack, mission, seed, dialect, began = opened
    screens: list[Screen] = [MainMenu(app)]
    if pack:
        pack = installed(app, pack)
        screens.append(WatchedLevels(app, pack, seed, dialect, began) if watch else StoryScreen(app, pack, seed))
        mission = mission and replace(mission, pack=pack)
    if mission:
        screens.append(WatchScreen(app, mission, dialect, began) if watch else PlayScreen(app, mission))
    app.show(*screens)


def _grant(app: "App", wish: Wish | None) -> None:
    if wish:
        with app.guard():
            seed = None if wish.seed is None else int(wish.seed)
            _show(
                app,
                _read(Path(os.fsdecode(wish.path)), wish.level, seed, wish.dialect, app.profile, watch=True),
                watch=True,
            )
        app.window.activate()
