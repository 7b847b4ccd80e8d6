"""What a speech and a ceremony share."""

from game.storage.bindings import PAUSE_INPUTS, Action
from game.views.input.controls import COMMANDS, Command
from game.views.play.playable import Playable
from game.views.screen import Screen

_DEAF_SECONDS = 0.4  # A press this early was meant for the level.
_LULL_SECONDS = 0.6  # So are all that follow it as closely as this, as in a fight.


class Interlude(Screen):
    """The rules stand still under it, but flames and sparks go on."""

    is_overlay = True

    def __init__(self, play: Playable) -> None:
        super().__init__(play.app)
        self.play, self.caption, self.age = play, play.caption, 0.0
        self._posed, self._fighting_until = play.posed_world(), _DEAF_SECONDS

    def advance(self) -> None:
        self.on_back()

    def update(self, seconds: float) -> None:
        self.age += seconds
        for _ in range(self.play.clock.ticks(seconds)):
            self.play.stage.follow(self._posed, [])

    def on_press(self, name: str) -> None:
        action = self.app.controls.action_of(name)
        is_using = name == "MOUSE_LEFT" or action is Action.FIRE
        is_spell = is_using or action in (Action.BOMB, Action.CLOAK)
        if name in PAUSE_INPUTS:
            self.on_back()
        elif is_spell and self.age < self._fighting_until:
            self._fighting_until = self.age + _LULL_SECONDS
        elif self.age >= _DEAF_SECONDS and COMMANDS.get(name) is Command.BACK:
            self.on_back()
        elif self.age >= _DEAF_SECONDS and (is_using or COMMANDS.get(name) is Command.CONFIRM):
            self.advance()

    def on_repeat(self, name: str) -> None:
        """There is no focus to move."""

    def on_back(self) -> None:
        self.play.stage.follow(self.play.world, [])
        self.play.resume()

    def draw(self) -> None:
        """With no veil: whoever speaks stays in plain view."""
        self.fit_window()
        self.play.draw()
        self.ui.draw()
