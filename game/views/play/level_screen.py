"""What playing and watching share: a stage under a HUD, moved in fixed ticks."""

from collections.abc import Callable

from game.rules import World
from game.rules.geometry import TICKS_PER_SECOND
from game.session.hearing import Hearing
from game.session.mission import Mission
from game.stage.camera import DEFAULT_ZOOM, zoom_for
from game.stage.stage import Stage, StageOptions
from game.stage.system.window import SMALLEST_SIZE, display_scale
from game.views.app import App
from game.views.box import Box
from game.views.pack_face import hero_of
from game.views.play.gauges import Reading
from game.views.play.hud import BAR_HEIGHT, PLATE_HEIGHT, Hud
from game.views.screen import Screen

_LONGEST_CATCH_UP = 0.5  # seconds; a longer stall is not played
_LOADING_FRAMES = 2


def zoom_for_display(width: int, height: int, scale: float) -> int:
    """On a dense display a level keeps its size to the eye, so long as it shows what the smallest window does."""
    room = min(width / SMALLEST_SIZE[0], height / SMALLEST_SIZE[1])
    return max(zoom_for(width, height), min(round(DEFAULT_ZOOM * scale), int(DEFAULT_ZOOM * room)))


class TickClock:
    """Turns frames of any length into whole ticks."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        """The next frames' time was spent on loading, not on playing."""
        self._owed = 0.0
        self._frames = 0

    def ticks(self, seconds: float, speed: float = 1.0) -> int:
        self._frames += 1
        longest = _LONGEST_CATCH_UP if self._frames > _LOADING_FRAMES else 1 / TICKS_PER_SECOND
        self._owed += min(seconds, longest) * speed * TICKS_PER_SECOND
        # Half a tick may be borrowed, or frames of about one tick would stutter between none and two.
        due = max(1, int(self._owed + 1e-6)) if self._owed >= 0.5 else 0
        self._owed -= due
        return due


class LevelScreen(Screen):
    """A subclass gives `world` and `tick`, and calls `set_stage` before it is shown."""

    mission: Mission
    stage: Stage
    hud: Hud
    footer_height = 0  # Kept free under the HUD for a subclass's own widgets.

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.clock = TickClock()
        self.hearing = Hearing()
        self.overlays: list[Callable[[], object]] = []  # Drawn over the stage and under the HUD.

    @property
    def world(self) -> World:
        raise NotImplementedError

    @property
    def speed(self) -> float:
        return 1.0

    def tick(self) -> None:
        raise NotImplementedError

    def notes(self) -> tuple[Reading, ...]:
        """The HUD's plates at the bottom right, the most important first."""
        return ()

    def set_stage(self, mission: Mission, world: World) -> None:
        """Shows another level. If that raises, the old one stays."""
        stage = Stage(mission.loaded, world, self._options())
        stage.scene.hero = hero_of(self.app, mission.pack)
        if hasattr(self, "stage"):
            self.stage.close()
            if (mission.level_id, mission.loaded.path) != (self.mission.level_id, self.mission.loaded.path):
                self.hearing = Hearing()
        self.mission, self.stage, self.caption = mission, stage, mission.title
        self.music, self.music_file = stage.music, stage.music_file
        self._fit_stage()
        if self.window.current_view is self:
            self.announce()

    def build(self, area: Box) -> None:
        self._fit_stage()
        self.hud = Hud(self, area.cut_bottom(self.footer_height)[1], self.mission, self.world, self.notes, self.hearing)

    def posed_world(self) -> World:
        """A copy to show while the rules stand still, so that the hero does not walk on the spot."""
        posed = self.world.copy()
        posed.hero.moving, posed.hero.leaning = False, 0
        return posed

    def _options(self) -> StageOptions:
        settings = self.app.settings
        zoom = settings.zoom or zoom_for_display(*self.window.get_size(), display_scale(self.window))
        return StageOptions(zoom=zoom, shake=settings.shake, flash=settings.flashing)

    def _fit_stage(self) -> None:
        self.stage.insets = BAR_HEIGHT * self.app.scale, (PLATE_HEIGHT + 2 + self.footer_height) * self.app.scale
        self.stage.options = self._options()
        self.stage.resize(*self.window.get_size())

    def on_show_view(self) -> None:
        super().on_show_view()
        self.clock.restart()

    def update(self, seconds: float) -> None:
        for _ in range(self.clock.ticks(seconds, self.speed)):
            if self.app.screen is self:
                self.tick()
        if self.app.screen is self and (self.music, self.music_file) != (self.stage.music, self.stage.music_file):
            self.music, self.music_file = self.stage.music, self.stage.music_file
            self.announce()

    def draw_backdrop(self) -> None:
        self.stage.draw()
        for overlay in self.overlays:
            overlay()
        self.hud.follow(self.world, self.stage)

    def close(self) -> None:
        self.stage.close()
