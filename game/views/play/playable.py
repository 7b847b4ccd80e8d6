"""What the menus over a level may ask of it. `PlayScreen` does it."""

from game.levels import Pack
from game.rules import Replay
from game.session.attempt import Attempt
from game.storage.profile import WinReport
from game.views.play.level_screen import LevelScreen
from game.views.screen import Screen


class Playable(LevelScreen):
    attempt: Attempt
    report: WinReport | None

    def resume(self) -> None:
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def rewind_from_menu(self, name: str = "", ticks: int = 0) -> None:
        raise NotImplementedError

    def ask_for_hint(self) -> None:
        raise NotImplementedError

    def race(self, rival: Replay) -> None:
        raise NotImplementedError

    def go_on_to(self, level_id: str) -> None:
        raise NotImplementedError


class Guide(Screen):
    """A screen that levels are opened from, and that may have something to show between two of them."""

    def lead_to(self, pack: Pack, level_id: str) -> bool:
        """Returns whether it has taken over, and will start that level itself."""
        raise NotImplementedError
