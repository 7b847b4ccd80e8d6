"""Opens a map, a maze or a pack in the running game."""

from pathlib import Path

from game.errors import MazewickError
from game.levels import LoadedLevel, Pack, install_pack, open_path
from game.views.app import App
from game.views.play.mission import Mission
from game.views.play.screen import start
from game.views.story.screen import StoryScreen


def open_file(app: App, path: Path) -> None:
    """If it raises MazewickError, whatever was being played is kept."""
    opened = open_path(path)
    if isinstance(opened, LoadedLevel):
        start(app, Mission(opened))
    else:
        app.show(app.screens[0], StoryScreen(app, installed(app, opened)))


def installed(app: App, pack: Pack) -> Pack:
    """A zip goes under Story. If it cannot be put there, it is played from where it is."""
    if pack.is_archive:
        try:
            pack = install_pack(pack.source)
        except MazewickError as error:
            app.warn(str(error))
        else:
            app.notify(f"{pack.title} is installed. Find it under Story, Packs.")
    return pack
