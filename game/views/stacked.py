"""What the app asks of a screen. `Screen` builds on it."""

from arcade.gui import UIView

from game.views.widgets.base import Manager


class Stacked(UIView):
    ui: Manager
    music: str | None = None  # None keeps the tune that is playing.
    is_overlay = False  # The screen below shows through, frozen.

    def update(self, seconds: float) -> None:
        """Called once a frame while this screen is on top."""

    def refresh(self) -> None:
        """Builds the widgets again."""

    def draw(self) -> None:
        """The whole screen, without what the app lays over it."""

    def on_press(self, name: str) -> None:
        """A key, pad button or mouse button went down."""

    def on_repeat(self, name: str) -> None:
        """A direction is being held."""

    def on_interrupt(self) -> None:
        """The window lost the focus, or the pad was unplugged."""

    def close(self) -> None:
        """The screen has left the stack for good."""
