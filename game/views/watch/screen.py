"""A level that is played while it is being edited."""

import gc
import time
from contextlib import suppress
from dataclasses import replace

from game.errors import MazewickError
from game.levels import Dialect
from game.levels.picture import ImageLayer
from game.session.attempt import Attempt
from game.session.mission import Mission
from game.session.watch import placing
from game.session.watch.checker import Checker, Request
from game.session.watch.findings import Finding, Grade
from game.session.watch.reloading import Reloader
from game.stage.system import audio
from game.storage.bindings import PAUSE_INPUTS
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.play.gauges import Reading
from game.views.play.screen import PlayScreen
from game.views.watch.diagram import describe_cell
from game.views.watch.footer import OVERLAY_INPUTS, Footer
from game.views.watch.overlay import BADGES, Overlay

_CHECK_DELAY = 0.25  # seconds; the saved level is on screen first, and "Save All" is checked once
_NOT_SAVED = "This win is not saved, because the hero was moved. Retry for a run that counts."


class WatchScreen(PlayScreen):
    def __init__(
        self, app: App, mission: Mission, dialect: Dialect | None = None, read_at: float | None = None
    ) -> None:
        """`read_at` is when the level was read, if that was a while ago."""
        self._dialect, self._read_at = dialect, read_at
        self.checker, self._overlay = Checker(), Overlay(app)
        self.is_overlay_on = True
        self.is_frozen = False  # A pause with no menu, so that the level stays in sight from Tiled.
        self._faults: list[Finding] = []  # Why the last save cannot be played.
        self._found: list[Finding] = []
        self._check_at: float | None = None
        super().__init__(app, mission)
        self.overlays.append(self._draw_overlay)
        # Not in `update`, which stops while a menu lies on top.
        self.window.push_handlers(on_update=self._keep_watch)

    @property
    def findings(self) -> list[Finding]:
        """The worst first."""
        return self._faults or sorted(self._found, key=lambda found: list(BADGES).index(found.grade))

    @property
    def is_checking(self) -> bool:
        return self._check_at is not None or self.checker.process is not None

    def load(self, mission: Mission) -> None:
        super().load(mission)
        self._reloader, self._faults = Reloader(mission, self._dialect, self._read_at), []
        self._read_at = None
        self._hold_images()
        self._check_soon()
        self.refresh()

    def retry(self) -> None:
        seed = self.attempt.seed
        super().retry()
        if self.attempt.seed != seed and not self._faults:
            self._check_soon()
            self.refresh()

    def close(self) -> None:
        self.window.remove_handlers(on_update=self._keep_watch)
        gc.enable()
        self.checker.cancel()
        super().close()

    def _keep_watch(self, seconds: float) -> None:
        gc.enable()
        with self.app.guard():
            if self._reloader.files.poll():
                gc.disable()  # Until the new level has been drawn: collecting would add a quarter to the wait.
                self._reload()
            elif self._check_at is not None and time.monotonic() >= self._check_at:
                self._check_at = None
                self.checker.begin(Request.of(self.mission, self.attempt.seed, self._dialect))
            elif (found := self.checker.poll()) is not None:
                self._found = found
                self.refresh()

    def _reload(self) -> None:
        mission = self._reloader.reload()
        self._faults = [Finding(*fault) for fault in self._reloader.faults]
        self.checker.cancel()
        self._check_at = None
        if mission:
            try:
                self._swap_in(mission)
            except MazewickError as error:
                self._faults = [Finding("error", str(error))]
        if self._faults:
            self.refresh()

    def _swap_in(self, mission: Mission) -> None:
        """If that raises, the old level plays on."""
        old, explored, companion = self.world, self.stage.explored, self.stage.companion
        attempt = self._new_attempt(replace(mission, seed=self.attempt.seed))
        fresh = world = attempt.world
        if old.outcome == "playing" and placing.plays_alike(old, fresh):
            attempt, world = self.attempt, placing.with_board_of(old, fresh)
        elif old.outcome == "playing":
            world = placing.with_hero_of(old, fresh)
            attempt.is_saved &= world is fresh
        self.set_stage(mission, world)
        self.stage.companion = companion
        attempt.mission, attempt.given_up = mission, None
        attempt.run.go_on_from(world)
        if attempt is self.attempt:
            self.stage.explored = explored
        self._hold_images()
        self._check_soon()
        self._begin(attempt)
        if old.outcome != "playing":
            self.resume()
            self.is_frozen = True

    def _hold_images(self) -> None:
        """The stage opens an image when it first comes into view, and by then the file may be broken."""
        picture = self.mission.loaded.picture
        layers = {layer.image for layer in picture.layers if isinstance(layer, ImageLayer)}
        for source in layers | {tile.image for tile in picture.tiles.values()}:
            with suppress(MazewickError):  # It is being saved again just now, so another reload follows.
                self.stage.scene.scenery.stamps.image(source)

    def _check_soon(self) -> None:
        self.checker.cancel()
        self._check_at = time.monotonic() + _CHECK_DELAY
        self._found = [Finding(*problem) for problem in self.mission.loaded.level.problems]

    def _begin(self, attempt: Attempt) -> None:
        self._is_told = False
        super()._begin(attempt)

    def build(self, area: Box) -> None:
        footer = Footer(area, self.findings)
        self.footer_height = footer.height
        super().build(area)
        self._cell_label = footer.build(self, self._status(), self.is_overlay_on, self.toggle_overlay, self._visit)

    def _status(self) -> Finding:
        if self._faults:
            return Finding("warning", "Showing the last good save")
        if self.is_checking:
            return Finding("undecided", "Checking...")
        verdicts = [found.grade for found in self._found if found.grade not in ("error", "warning")]
        proven = verdicts.count("beatable")
        worst: Grade = next((found.grade for found in self.findings if found.grade != "warning"), "warning")
        return Finding(worst, f"Exits proven: {proven} of {len(verdicts)}")

    def notes(self) -> tuple[Reading, ...]:
        notes = [Reading("icon_pause", "Paused", theme.COOL)] if self.is_frozen else []
        notes += [Reading("", "Moved: no win is saved", theme.AMBER)] if self._is_moved else []
        return (*notes, *super().notes())

    @property
    def _is_moved(self) -> bool:
        return self.mission.is_saved and not self.attempt.is_saved

    def _pointed(self) -> placing.Spot | None:
        x, y = self.app.controls.pointer
        is_on_level = self.footer_height * self.app.scale < y < self.window.height - self.stage.insets[0]
        return self.stage.cell_at(x, y) if is_on_level and self.is_overlay_on and self.app.screen is self else None

    def draw_backdrop(self) -> None:
        self.stage.show_everything(self.is_overlay_on)
        super().draw_backdrop()

    def _draw_overlay(self) -> None:
        pointed = self._pointed()
        hint = "Click to move the hero" if self.is_overlay_on else ""
        self._cell_label.text = describe_cell(self.world, *pointed) if pointed else hint
        self._overlay.draw(self.world, self.stage, self.findings, pointed, self.is_overlay_on)

    def toggle_overlay(self) -> None:
        self.is_overlay_on = not self.is_overlay_on
        self.refresh()

    def move_hero(self, spot: placing.Spot | None) -> None:
        if spot is None or self.world.outcome != "playing" or not placing.can_stand(self.world, *spot):
            audio.play("ui_deny")
            return
        self.attempt.is_saved = False
        self.giver.drop()
        self.attempt.run.go_on_from(placing.with_hero_at(self.world, *spot))
        self.stage.jump_to(self.world, glide=True)

    def _visit(self, x: int, y: int) -> None:
        self.move_hero(placing.room_near(self.world, *placing.cell_named(self.world.level, x, y)))

    def on_press(self, name: str) -> None:
        # The click that gives the window its focus back must not move the hero.
        was_frozen, self.is_frozen = self.is_frozen, False
        if name in OVERLAY_INPUTS:
            self.toggle_overlay()
        elif was_frozen and (name in PAUSE_INPUTS or name.startswith("MOUSE_")):
            self.app.controls.release(name)
        elif name == "MOUSE_LEFT" and self.is_overlay_on:
            self.app.controls.release(name)  # Or holding it would walk.
            if pointed := self._pointed():
                self.move_hero(pointed)
        else:
            super().on_press(name)

    def on_interrupt(self) -> None:
        self.is_frozen = self.world.outcome == "playing"

    def tick(self) -> None:
        if self.is_frozen:
            return
        super().tick()
        if self.world.outcome == "won" and self._is_moved and not self._is_told:
            self._is_told = True
            self.app.warn(_NOT_SAVED)
