"""What the menus over a level may ask of it. `PlayScreen` does it."""

from game.rules import Replay
from game.session.attempt import Attempt
from game.storage.profile import WinReport
from game.views.play.level_screen import LevelScreen


class Playable(LevelScreen):
    attempt: Attempt
    report: WinReport | None

    def resume(self) -> None:
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def rewind_from_menu(self, name: str = "", ticks: int = 0) -> None:
        raise NotImplementedError

    def race(self, rival: Replay) -> None:
        raise NotImplementedError

    def go_on_to(self, level_id: str) -> None:
        raise NotImplementedError
