"""Who is playing, and how their sync is doing."""

from __future__ import annotations

from collections.abc import Callable

from arcade.gui import Property

from game.storage.online.background import State
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.widgets import Button, Label

LOOKS = {
    State.SIGNED_OUT: ("icon_sync_offline", theme.MUTED),
    State.NEEDS_PASSWORD: ("icon_lock", theme.AMBER),
    State.SYNCING: ("icon_sync_busy", theme.COOL),
    State.SYNCED: ("icon_sync_ok", theme.GOOD),
    State.OFFLINE: ("icon_sync_offline", theme.AMBER),
    State.FAILED: ("icon_sync_error", theme.BAD),
}


def sync_label(box: Box, state: State) -> Label:
    icon, color = LOOKS[state]
    return Label(box, state.value, color, icon=icon)


class PlayerButton(Button):
    """The player's name, and while they are signed in a small sign of the sync's state."""

    sync_state = Property(State.SIGNED_OUT)
    repaints_on = ("text", "sync_state")

    def __init__(self, app: App, box: Box, action: Callable[[], object]) -> None:
        super().__init__(box, app.profile.name, action, icon="icon_player", align="left")
        self._app = app
        self.on_update(0)

    def on_update(self, dt: float) -> None:
        self.sync_state = self._app.sync.status.state

    def paint_value(self, canvas: Canvas, box: Box) -> Box:
        if self.sync_state is not State.SIGNED_OUT:
            slot, box = box.cut_right(theme.ICON, 2)
            canvas.icon(LOOKS[self.sync_state][0], slot)
        return box
