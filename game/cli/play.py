"""`mazewick play`."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption, LevelOption, ProfileOption, SeedOption
from game.errors import MazewickError
from game.levels import Pack
from game.session.campaign import require_open
from game.session.mission import Mission
from game.session.opening import open_named
from game.stage.system.window import open_window
from game.storage.profiles import open_profile


def command(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A map, a maze, or a pack's folder or zip.")],
    level: LevelOption = None,
    seed: SeedOption = None,
    watch: Annotated[bool, typer.Option("--watch", help="Show each save at once, and check it.")] = False,
    dialect: DialectOption = None,
    profile: ProfileOption = None,
) -> None:
    """Play a map or maze at once, or open a pack's level list."""
    began = time.time()
    player, opened = open_profile(profile), open_named(path, level, dialect)
    if watch and isinstance(opened, Pack) and opened.is_archive:
        raise MazewickError(f"{path}: a zip cannot be edited, so --watch has no use. Unpack it and name the folder.")
    mission = None
    if not isinstance(opened, Pack):
        mission = Mission(opened, seed=seed)
    elif level is not None:
        require_open(player.progress, opened, level)
        mission = Mission(opened.load(level, dialect), opened, level, seed)

    window = open_window()
    from game.views.launch import new_app
    from game.views.menu import MainMenu
    from game.views.opening import installed
    from game.views.play.screen import PlayScreen
    from game.views.screen import Screen
    from game.views.story.screen import StoryScreen
    from game.views.watch.levels import WatchedLevels
    from game.views.watch.screen import WatchScreen

    app = new_app(window, player)
    screens: list[Screen] = [MainMenu(app)]
    if isinstance(opened, Pack):
        pack = installed(app, opened)
        screens.append(WatchedLevels(app, pack, seed, dialect, began) if watch else StoryScreen(app, pack, seed))
        mission = mission and replace(mission, pack=pack)
    if mission:
        screens.append(WatchScreen(app, mission, dialect, began) if watch else PlayScreen(app, mission))
    app.show(*screens)
    app.run()
