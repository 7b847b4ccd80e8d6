"""The running game: its window, settings and player, and the stack of screens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import NamedTuple

import arcade
import msgspec
import pyglet

from game.errors import MazewickError
from game.files import explain
from game.stage import art
from game.stage.system import audio
from game.stage.system.private_names import handle_events_at_once
from game.stage.system.window import display_scale
from game.storage.online.background import BackgroundSync
from game.storage.profile import Profile
from game.storage.profiles import Profiles
from game.storage.saver import Saver
from game.storage.settings import Settings, SettingsFile
from game.views import theme
from game.views.backdrop import Backdrop
from game.views.blitter import Blitter
from game.views.box import Box
from game.views.input.controls import Controls
from game.views.input.pads import Pads
from game.views.notices import Notices
from game.views.router import Router
from game.views.stacked import Stacked
from game.views.widgets import TextField

_FADE_SECONDS = 0.18


class MenuEntry(NamedTuple):
    text: str
    icon: str
    screen: Callable[["App"], Stacked]
    in_pause_menu: bool = False

    def open(self, app: "App") -> None:
        app.push(self.screen(app))


class Links(NamedTuple):
    """The ways from any screen up to those above it. `game.views.launch` names them."""

    entries: tuple[MenuEntry, ...]
    keyboard: Callable[["App", TextField], Stacked]
    open_dropped: Callable[["App", list[str]], None]
    unsaved_wins: Callable[["App", int], Stacked]


class App:
    def __init__(self, window: arcade.Window, profile: Profile, links: Links, settings: Settings | None = None) -> None:
        self.window, self.links = window, links
        self.profile = profile  # Replaced when the player changes, so read it from here each time.
        self.saver = Saver()
        self._quit_question: Stacked | None = None
        self.sync = BackgroundSync(profile)
        self.screens: list[Stacked] = []
        self.blitter = Blitter(window)
        self.backdrop = Backdrop(window, self.blitter, lambda: self.profile.progress)
        self.notices = Notices(self)
        self._settings_file = SettingsFile()
        self.settings, notice = (settings, None) if settings else self._settings_file.read()
        if notice:
            self.warn(notice)
        self.controls = Controls(self.settings)
        self._router = Router(self)
        self.pads = Pads(window)
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._fade = 0.0
        handle_events_at_once(window)
        window.push_handlers(
            self._router, on_update=self.update, on_file_drop=self._open_dropped, on_close=self._on_close
        )
        self._apply_settings()

    @property
    def screen(self) -> Stacked:
        return self.screens[-1]

    @property
    def _measures(self) -> tuple[int, int, bool, float]:
        return *self.window.get_size(), self.settings.text_size == "large", display_scale(self.window)

    @property
    def scale(self) -> int:
        return theme.ui_scale(*self._measures)

    @property
    def text_size(self) -> float:
        """For buttons and wrapped text, wherever they have the room."""
        return theme.text_size(*self._measures)

    @property
    def area(self) -> Box:
        """The window in UI pixels. A window forced below the smallest size shows a part of it."""
        (width, height), scale = self.window.get_size(), self.scale
        return Box(0, 0, max(theme.SMALLEST_AREA[0], width // scale), max(theme.SMALLEST_AREA[1], height // scale))

    def push(self, screen: Stacked) -> None:
        self.show(*self.screens, screen)

    def replace(self, screen: Stacked) -> None:
        self.show(*self.screens[:-1], screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.show(*self.screens[:-1])

    def back_to(self, screen: Stacked) -> None:
        self.show(*self.screens[: self.screens.index(screen) + 1])

    def home(self) -> None:
        self.show(self.screens[0])

    def below(self, screen: Stacked) -> Stacked | None:
        index = self.screens.index(screen)
        return self.screens[index - 1] if index else None

    def show(self, *screens: Stacked) -> None:
        """Makes these the stack, bottom first. If the top one cannot be built, the stack stays as it was."""
        old, self.screens = self.screens, list(screens)
        self.controls.let_go()
        try:
            self.window.show_view(self.screen)
        except (MazewickError, OSError):
            if old and self.screen not in old:
                self.show(*old)
            raise
        for screen in old:
            if screen not in screens:
                _discard(screen)
        if old and _ground(old) is not _ground(self.screens):
            self.fade_in()

    def fade_in(self) -> None:
        """The picture comes up out of the dark. Input does not wait for it."""
        self._fade = _FADE_SECONDS

    def switch_player(self, profile: Profile) -> None:
        """The game starts with this player from now on, and syncs only them."""
        if profile.id != self.profile.id or self.profile.deleted:
            self.sync.close()
            self.profile, self.sync = profile, BackgroundSync(profile)
        Profiles().pick(self.profile)

    def open_keyboard(self, field: TextField) -> None:
        self.push(self.links.keyboard(self, field))

    def _open_dropped(self, x: float, y: float, paths: list[str]) -> None:
        with self.guard():
            self.links.open_dropped(self, paths)

    def notify(self, text: str, icon: str = "icon_tick") -> None:
        self.notices.add(text, icon)

    def warn(self, text: str) -> None:
        self.notices.add(text, "icon_warning")

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Shows bad input or a failing disk as a notice. Every input, update and draw runs under it."""
        try:
            yield
        except MazewickError as error:
            self.warn(str(error))
        except OSError as error:
            self.warn(explain(error))

    def later(self, call: Callable[[], object]) -> None:
        """Runs it on the window's thread before the next frame. Any thread may ask."""
        self._calls.put(call)

    def change_settings(self, **changes: object) -> None:
        """Applies and saves them at once."""
        self.settings = msgspec.structs.replace(self.settings, **changes)
        self._apply_settings()
        if notice := self._settings_file.write(self.settings):
            self.warn(notice)

    def _apply_settings(self) -> None:
        self.controls.bind(self.settings)
        audio.set_volumes(self.settings.music_volume / 100, self.settings.effects_volume / 100)
        if self.window.fullscreen != self.settings.full_screen:
            self.window.set_fullscreen(self.settings.full_screen)
            self.later(self._router.forget_keys)  # Their releases went to the window that this one replaces.

    def rumble(self, strength: float = 0.6, seconds: float = 0.2) -> None:
        if self.settings.rumble and self.controls.using_pad:
            self.pads.rumble(strength, seconds)

    def update(self, seconds: float) -> None:
        self._fade = max(0.0, self._fade - seconds)
        for _ in range(self._calls.qsize()):
            with self.guard():
                self._calls.get()()
        with self.guard():
            self._router.update(seconds)
            self.screen.update(seconds)
        for notice in self.profile.take_notices():
            self.warn(notice)
        self.notices.update(seconds)

    def draw(self) -> None:
        with self.guard():
            self.screen.draw()
        if self._fade:
            self.blitter.veil(theme.faded(theme.INK, round(220 * self._fade / _FADE_SECONDS)))
        self.notices.draw(self.area)

    def run(self) -> None:
        """Returns when the player quits."""
        icon = art.image("window_icon")
        self.window.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch=-4 * icon.width))
        try:
            arcade.run()
        finally:
            self.close()

    def quit(self) -> None:
        """Asks first, if a win is not on disk."""
        if not (wins := self.saver.unsaved_wins()):
            self.quit_now()
        elif self._quit_question not in self.screens:
            self._quit_question = self.links.unsaved_wins(self, wins)
            self.push(self._quit_question)

    def _on_close(self) -> bool:
        self.quit()
        return True

    def quit_now(self) -> None:
        arcade.exit()

    def close(self) -> None:
        """Lets go of the window, which stays open."""
        self.window.hide_view()
        self.window.remove_handlers(
            self._router, on_update=self.update, on_file_drop=self._open_dropped, on_close=self._on_close
        )
        while self.screens:
            _discard(self.screens.pop())
        self.sync.close()
        self.saver.close()
        audio.stop()


def _discard(screen: Stacked) -> None:
    screen.close()
    screen.ui.clear()


def _ground(screens: list[Stacked]) -> Stacked | None:
    return next((screen for screen in reversed(screens) if not screen.is_overlay), None)
