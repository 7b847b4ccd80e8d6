"""Opens a map, a maze or a pack in the running game."""

import os
from functools import partial
from pathlib import Path

from game.errors import MazewickError
from game.levels import LoadedLevel, Pack, can_open, compare_releases, install_pack, open_path
from game.levels.packs.installed import rival_release
from game.session.mission import Mission
from game.views import lettering
from game.views.app import App
from game.views.dialogs import Confirm
from game.views.play.screen import PlayScreen
from game.views.story.screen import StoryScreen

_MOST_RECENT = 12


def open_file(app: App, path: Path) -> None:
    """If it raises MazewickError, whatever was being played is kept."""
    opened = open_path(path)
    if isinstance(opened, LoadedLevel):
        app.show(app.screens[0], PlayScreen(app, Mission(opened)))
    else:
        app.show(app.screens[0], StoryScreen(app, installed(app, opened)))
    name = os.path.abspath(path if isinstance(opened, LoadedLevel) else opened.source)
    others = (other for other in app.settings.recent_files if other != name)
    app.change_settings(recent_files=(name, *others)[:_MOST_RECENT])


def open_dropped(app: App, paths: list[str]) -> None:
    """Of several, such as a map with its tileset, it opens the first map, maze or pack."""
    if paths:
        open_file(app, Path(next((path for path in paths if can_open(path) or os.path.isdir(path)), paths[0])))


def installed(app: App, pack: Pack) -> Pack:
    """A zip goes under Story. It is played from where it is if that fails, or if the player must first be asked."""
    if not pack.is_archive:
        return pack
    if rival := rival_release(pack):
        app.later(lambda: app.push(_question(app, pack, rival)))
        return pack
    return _install(app, pack)


def _install(app: App, pack: Pack) -> Pack:
    try:
        pack = install_pack(pack.source, wait=False)
    except MazewickError as error:
        app.warn(str(error))
    else:
        app.notify(f"{pack.title} is installed. Find it under Story, Packs.")
    return pack


def _question(app: App, pack: Pack, rival: Pack) -> Confirm:
    is_older = compare_releases(pack.release, rival.release) == -1
    holds = f"release {pack.release}" if pack.release else "one with no release"
    text = (
        f"You have release {rival.release} of {lettering.shorten(rival.title, 200)}. This zip holds {holds}"
        f"{', which is older' * is_older}. Either way you can play it now, and your progress is kept."
    )
    return Confirm(app, "Replace your pack?", text, partial(_install, app, pack), "Replace", "Keep mine")
