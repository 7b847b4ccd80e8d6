"""The question before quitting with a win that is not on disk."""

from game.views.app import App
from game.views.dialogs import Confirm


class UnsavedWins(Confirm):
    def __init__(self, app: App, wins: int) -> None:
        what = "A win has" if wins == 1 else f"{wins} wins have"
        text = f"{what} not been saved in full. The game keeps trying while it runs, but cannot once you quit."
        super().__init__(app, "Not saved yet", text, app.quit_now, "Quit anyway", "Stay")
