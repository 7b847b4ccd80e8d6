"""The stage that a play or replay screen shows: it follows a world and its events, and decides nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import arcade
from PIL import Image

from game.levels.picture import LoadedLevel
from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT
from game.rules.world import World
from game.stage.bosses import Bosses
from game.stage.camera import Camera, wider, zoom_for
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import RED
from game.stage.drawing.quads import Extent, faded
from game.stage.drawing.surface import Surface
from game.stage.figures.companion import Companion
from game.stage.figures.hero import draw_ghost, position
from game.stage.figures.scent import Scent
from game.stage.hint_marks import HintMarks
from game.stage.light.lighting import lit_cells
from game.stage.light.presenting import present
from game.stage.light.sight import EYESIGHT
from game.stage.looks import effect_of
from game.stage.looks.attacks import BOSS_COMES, BOSS_FALLS
from game.stage.looks.roof import ROOM_FOUND, WALL_OPENS
from game.stage.looks.torch import TORCH_CATCHES
from game.stage.maps.nearby import look_around
from game.stage.maps.places import TUNES
from game.stage.pictures.explored import DEFAULT_MAP_SIZE, Explored
from game.stage.scene import Scene
from game.stage.secrets.finds import Secret
from game.stage.system import audio

_FLASH_TICKS = 14
_SHAKE_REACH = 14  # Cells.
_BOSS_TUNE = "boss"
_PLAIN_SOUND = "switch_off"
_FARTHEST_NEWS = 7  # An event that is news sounds no farther off than this many cells.


@cache
def _recorded_sounds() -> set[str]:
    return {path.stem for path in audio.SOUNDS.glob("*")}


@dataclass(frozen=True)
class StageOptions:
    zoom: int | None = None  # Window pixels to an art pixel. None suits the window.
    shake: bool = True
    flash: bool = True
    sound: bool = True


class Stage:
    """Window positions are Arcade's, y up. Positions in cells have y down, and a cell's centre is at +0.5."""

    def __init__(self, loaded: LoadedLevel, world: World, options: StageOptions | None = None) -> None:
        self.loaded, self.world = loaded, world
        self.ghost: World | None = None
        self.hint: HintMarks | None = None
        self.scent: Scent | None = None
        self.hit_pause = 0  # Ticks for which the rules should hold still after the last `follow`.
        self.rewinding = 0  # Ticks for which the level has been running backwards.
        self.scene = Scene(loaded, world, is_live=True)
        self.explored = Explored(loaded.level)
        self._options = options or StageOptions()
        # In the dark only the hero's surroundings show, so they stay in the middle.
        is_lit = not loaded.level.settings.dark
        self.camera = Camera(loaded.picture, arcade.get_window().get_size(), self._options.zoom, stops_at_edges=is_lit)
        self.bosses = Bosses(self.hides)
        self._is_wide = False
        self._companion: Companion | None = None
        self._surface: Surface | None = None
        self._looked: tuple[int, object, object] | None = None
        self.options = self._options
        self.jump_to(world)

    @property
    def options(self) -> StageOptions:
        return self._options

    @options.setter
    def options(self, options: StageOptions) -> None:
        zoomed, self._options = options.zoom != self._options.zoom, options
        self.scene.effects.flashing = options.flash
        if zoomed:
            self.resize(*self.camera.window)

    @property
    def insets(self) -> tuple[float, float]:
        """How much of the window's top and bottom the HUD covers."""
        return self.camera.insets

    @insets.setter
    def insets(self, insets: tuple[float, float]) -> None:
        if insets != self.camera.insets:
            self.camera.insets = insets
            self._snap()

    @property
    def companion(self) -> arcade.Texture | None:
        return self._companion.portrait if self._companion else None

    @companion.setter
    def companion(self, portrait: arcade.Texture | None) -> None:
        if portrait is not self.companion:
            self._companion = Companion(portrait, self.world) if portrait else None

    @property
    def music(self) -> str:
        if self.bosses.is_fighting:
            return _BOSS_TUNE
        chosen = self.loaded.level.settings.music
        return chosen if audio.has_music(chosen) else TUNES[self.scene.place]

    @property
    def music_file(self) -> Path | None:
        """The pack's own, which is played in place of `music`."""
        return None if self.bosses.is_fighting else self.loaded.music_file

    def resize(self, width: int, height: int) -> None:
        self.camera.fit((width, height), self._options.zoom)
        self._is_wide = False
        self._make_room()
        self._snap()

    def _snap(self) -> None:
        self.camera.follow(*position(self.world), 1, self.bosses.frames(*position(self.world)))

    def _make_room(self) -> None:
        """A fight that does not fit is shown from farther off until it is over, and so is an `overview` map."""
        camera, level = self.camera, self.world.level
        whole = [Extent(0, 0, level.width, level.height)] if level.settings.overview else []
        frames = whole or self.bosses.frames(*position(self.world))
        is_wide = bool(frames) and (self._is_wide or not camera.fits(frames[0]))
        if is_wide != self._is_wide:
            self._is_wide, zoom = is_wide, self._options.zoom or zoom_for(*camera.window)
            camera.fit(camera.window, wider(zoom) if is_wide else zoom)
            self._snap()

    def follow(self, world: World, events: Sequence[Event]) -> None:
        """Call it once a tick, also with no events once the level is over, so that effects can finish."""
        self.world, self.hit_pause = world, 0
        self.scene.effects.now += 1
        near = self.scene.in_cells(self.camera.view).grown(4, 4)
        self._celebrate(self.scene.find_secrets(world, softly=True))
        for event in events:
            if not self.hides(event.px / UNIT, event.py / UNIT):
                self._show(event, near)
        for torch in self.scene.trail.follow(world, self.scene.sight, self.scene.veil):
            self._herald(TORCH_CATCHES, torch.x + 0.5, torch.y + 0.3)
        for boss in self.bosses.fallen(events):
            self._herald(BOSS_FALLS, boss.x, boss.y)
        was_calm = not self.bosses.in_play
        self._keep_up()
        if was_calm and self.bosses.in_play:
            boss = next(iter(self.bosses.in_play.values()))
            self._herald(BOSS_COMES, boss.x, boss.y)

    def jump_to(self, world: World, glide: bool = False) -> None:
        """After a retry or a seek, or with `glide` on each frame of a rewind."""
        self.world, self.hit_pause = world, 0
        self.scene.effects.clear()
        if glide:
            self.scene.effects.now += 1
        else:
            self.bosses.forget()
            if world.tick == 0:
                self.explored, self._looked = Explored(world.level), None
            if self._companion:
                self._companion.jump_to(world)
        self.scene.find_secrets(world, softly=glide)
        self.scene.trail.follow(world, self.scene.sight, self.scene.veil)
        self._keep_up()
        if not glide:
            self._snap()

    def hides(self, x: float, y: float) -> bool:
        """Whether that position in cells is under a roof that has not been lifted. The HUD must not tell of it."""
        return self.scene.veil.hides(x, y)

    @property
    def reveals(self) -> int:
        """Counts up whenever the answers of `hides` may have changed."""
        return self.scene.veil.changes

    def show_everything(self, is_on: bool) -> None:
        """Lifts every roof, for a designer."""
        self.scene.veil.turn_off(is_on)

    def _celebrate(self, found: list[Secret]) -> None:
        for secret in found:
            if secret.is_room:
                self._herald(ROOM_FOUND, *position(self.world))
            else:
                x, y = min(secret.spots)
                self._herald(WALL_OPENS, x + 0.5, y + 0.5)

    def _herald(self, effect: Effect, x: float, y: float) -> None:
        """For an effect that has no event. Distance does not weaken it."""
        self.scene.effects.emit(effect, x, y)
        if self._options.sound:
            audio.play(effect.sound, 0)
        if self._options.shake:
            self.camera.shake(effect.shake)
        self.hit_pause = max(self.hit_pause, effect.pause)

    def _show(self, event: Event, near: Extent) -> None:
        spot, effect = (event.px / UNIT, event.py / UNIT), effect_of(self.world, event)
        distance = math.dist(spot, position(self.world))
        if self._options.sound:
            heard_from = min(distance, _FARTHEST_NEWS) if effect.is_news else distance
            sound = effect.sound or event.kind.value
            audio.play(sound if sound in _recorded_sounds() else _PLAIN_SOUND, heard_from)
        if near.holds(*spot) or not distance:
            self.scene.show(self.world, event)
        if self._options.shake:
            self.camera.shake(effect.shake * (1 - distance / _SHAKE_REACH))
        self.hit_pause = max(self.hit_pause, effect.pause)

    def _keep_up(self) -> None:
        world, scene = self.world, self.scene
        self.bosses.follow(world)
        self._make_room()
        self.camera.follow(*position(world), frames=self.bosses.frames(*position(world)))
        if self._companion:
            self._companion.follow(world)
        if self._looked and self._looked[:2] == (world.hero.cell, scene.sight) and self._looked[2] is world.changed:
            return
        self._looked = world.hero.cell, scene.sight, world.changed
        scene.follow(world)
        x, y = world.board.xy(world.hero.cell)
        lit = None
        if world.level.settings.dark:
            pieces = look_around(world, Extent(x, y, x + 1, y + 1).grown(EYESIGHT, EYESIGHT)).pieces
            lit = lit_cells(scene.lights_of(world, scene.shown(world, pieces)), scene.sight, x, y)
        self.explored.look(scene.sight, x, y, lit)

    def draw(self) -> None:
        """Fills the window. Draw the HUD afterwards."""
        camera, scene, painter = self.camera, self.scene, self.scene.painter
        if self._surface is None or self._surface.size != camera.surface_size:
            self._surface = Surface(*camera.surface_size)
        view = camera.view
        remembered = self.explored.cells if self.world.level.settings.dark else None
        light = scene.paint(self.world, view, camera.density, remembered)
        if self.ghost:
            with scene.veiled(position(self.ghost)):
                draw_ghost(painter, scene.hero, self.ghost, scene.effects.seconds)
        if self.hint:
            self.hint.paint(scene, self.world, scene.in_cells(view))
        if self._companion:
            is_restless = self.scent is not None and self.scent.reaches(self.world, self.hides)
            self._companion.draw(painter, self.world, scene.effects.seconds, is_restless=is_restless)
        flash = 1 - scene.effects.since(EventKind.HIT) / _FLASH_TICKS
        if flash > 0 and self._options.flash:
            painter.glow.insert(0, painter.wash(view, faded(RED, 0.26 * flash)))
        with self._surface.drawing(None):
            scene.draw(self._surface, view, light)
        size = camera.window[0] / camera.zoom, camera.window[1] / camera.zoom
        is_dark = remembered is not None
        present(self._surface, size, is_dark=is_dark, rewinding=self.rewinding, ripples=self._options.shake)
        scene.scenery.prepare(view)

    def close(self) -> None:
        """Frees its largest textures without waiting for the garbage collector. It cannot be drawn afterwards."""
        self._surface = None
        self.scene.scenery.close()

    @property
    def cell_size(self) -> float:
        """A cell's width in window pixels."""
        return self.camera.cell_size[0]

    @property
    def hero_on_screen(self) -> tuple[float, float]:
        return self.to_screen(*position(self.world))

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return self.camera.to_screen(x, y)

    def to_cells(self, x: float, y: float) -> tuple[float, float]:
        return self.camera.to_cells(x, y)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        column, row = (math.floor(along) for along in self.to_cells(x, y))
        return (column, row) if self.world.level.contains(column, row) else None

    def aim(self, x: float, y: float) -> int:
        """The whole degrees (0 right, 90 up) at which a bolt flies from the hero through that point of the window."""
        (to_x, to_y), (from_x, from_y) = self.to_cells(x, y), position(self.world)
        if boss := self.scene.actors.boss_at(to_x, to_y):  # Only his own cell can be hit, however tall he is.
            to_x, to_y = boss.x, boss.y
        if (to_x, to_y) == (from_x, from_y):
            return self.world.hero.facing
        return round(math.degrees(math.atan2(from_y - to_y, to_x - from_x))) % 360

    def explored_map(self, size: tuple[int, int] = DEFAULT_MAP_SIZE) -> Image.Image:
        """What has been seen, with the hero on it, in a picture no larger than that."""
        scene, world = self.scene, self.world
        landmarks = [
            piece for piece in scene.shown(world, self.explored.landmarks(world)) if not scene.is_overhung(piece)
        ]
        return self.explored.picture(world, scene.sight, landmarks, size, scene.hero.token())
