"""What the map and the list share. Each fills a pack's screen in turn."""

from collections.abc import Callable
from typing import NamedTuple

from game.views.box import Box
from game.views.input.controls import Command
from game.views.screen import Screen
from game.views.story.listing import Listed, Listing


class Way(NamedTuple):
    """A button that leads off the page."""

    text: str
    action: Callable[[], object]


class PackScreen(Screen):
    """What a page may ask of its screen. `StoryScreen` does it."""

    listing: Listing

    def play(self, level: Listed) -> None:
        raise NotImplementedError

    def use(self, command: Command, level: Listed) -> None:
        """One of the level's `extras`."""
        raise NotImplementedError

    def ways(self) -> list[Way]:
        """From right to left."""
        raise NotImplementedError


class Page:
    def __init__(self, screen: PackScreen) -> None:
        self.screen, self.app, self.listing = screen, screen.app, screen.listing

    @property
    def level(self) -> Listed | None:
        """The one that is chosen."""
        raise NotImplementedError

    def open_at(
        self, level_id: str | None, played: str | None = None, then: Callable[[], object] | None = None
    ) -> None:
        """The map first shows its news from the level just `played`, and calls `then` once the hero is there."""
        raise NotImplementedError

    def build(self, area: Box) -> None:
        raise NotImplementedError

    def wanted(self) -> tuple[list[Listed], list[Listed]]:
        """The levels that it needs read, and those that it needs drawn."""
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        """Called once a frame."""

    def draw(self) -> None:
        """Fills the window behind the widgets."""
        self.app.backdrop.draw(dimmed=True)

    def on_interrupt(self) -> None:
        """The window lost the focus, or the pad was unplugged."""

    def show(self, level: Listed) -> None:
        """More is now known of that level."""

    def on_press(self, name: str) -> bool:
        """Returns whether it was used."""
        return False
