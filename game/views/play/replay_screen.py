"""Watching a recorded run."""

from game.rules import Replay, World
from game.rules.run import Playback
from game.views import theme
from game.views.app import App
from game.views.input.controls import Command
from game.views.play.gauges import Reading
from game.views.play.level_screen import LevelScreen
from game.views.play.mission import Mission


class ReplayScreen(LevelScreen):
    def __init__(self, app: App, mission: Mission, replay: Replay) -> None:
        super().__init__(app)
        self.playback = Playback(mission.loaded.level, replay)
        self.set_stage(mission, self.world)

    @property
    def world(self) -> World:
        return self.playback.world

    def tick(self) -> None:
        events = self.playback.step()
        self.stage.follow(self.world, events)

    def notes(self) -> tuple[Reading, ...]:
        back = Reading("", "Back", theme.MUTED, self.app.controls.input_for(Command.BACK))
        return Reading("icon_play", "Replay", theme.COOL), back
