"""`mazewick` with no command."""

from game.cli.options import ProfileOption
from game.stage.system.window import open_window
from game.storage.profiles import open_profile


def command(profile: ProfileOption = None) -> None:
    """Open the main menu. This is also what `mazewick` does with no command."""
    player, window = open_profile(profile), open_window()
    from game.views.launch import new_app
    from game.views.menu import MainMenu

    app = new_app(window, player)
    app.show(MainMenu(app))
    app.run()
