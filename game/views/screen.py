"""What every screen shares: building for the window's size, the focus, and the frame around a menu."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import TypeVar

from game.stage.system import audio
from game.stage.system.window import TITLE
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.focus import neighbour
from game.views.input.controls import COMMANDS, DIRECTIONS, Command
from game.views.stacked import Stacked
from game.views.widgets import Button, Control, Label, PagedGrid, Prompt, PromptBar, Widget
from game.views.widgets.base import Manager

W = TypeVar("W", bound=Widget)
MENU_PROMPTS: tuple[Prompt, ...] = ((Command.CONFIRM, "Choose"), (Command.BACK, "Back"))
_WIDEST = 640
_BACK = "back"


class Screen(Stacked):
    """Keep state on the screen, show it in `build`, and call `refresh` when it changes."""

    prompts: PromptBar  # Added by `frame`.
    music_file: Path | None = None  # A pack's own, which is played in place of `music`.
    caption = ""  # Follows the game's name in the window's title.
    is_one_list = False  # Up and down go through the controls in order, even where they stand in columns.

    def __init__(self, app: App) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.app = app
        self.ui = Manager(app)
        self.first_focus: Control | None = None  # `build` may set it; otherwise it is the first control added.
        self._built_for: tuple[object, ...] = ()

    def build(self, area: Box) -> None:
        """Adds the widgets. `area` is the window in UI pixels, at least `theme.SMALLEST_AREA`."""

    def draw_backdrop(self) -> None:
        """Fills the window behind the widgets."""
        self.app.backdrop.draw(dimmed=True)

    def on_back(self) -> None:
        self.app.back()

    def add(self, widget: W) -> W:
        return self.ui.add(widget)

    def frame(self, area: Box, title: str, prompts: Sequence[Prompt] = MENU_PROMPTS, *, note: str = "") -> Box:
        """Adds a Back button, the title, a note at the top right and the prompts. Returns the room between."""
        area = area.centered(_WIDEST, area.height).inset(theme.MARGIN, theme.GAP)
        header, area = area.cut_top(2 * theme.LINE + 2, theme.GAP)
        footer, area = area.cut_bottom(theme.ICON, theme.GAP)
        back, header = header.cut_left(30, theme.MARGIN)
        self.add(Button(back.centered(30, theme.ROW), "", self.on_back, icon="icon_arrow_left").keyed(_BACK))
        if note:
            slot, header = header.cut_right(min(header.width // 2, lettering.width_of(note)), theme.MARGIN)
            self.add(Label(slot, note, theme.MUTED, "right"))
        self.add(Label(header, title, theme.GOLD, size=2 if 2 * lettering.width_of(title) <= header.width else 1))
        self.prompts = self.add(PromptBar(footer, prompts))
        return area

    def refresh(self, *, reset: bool = False) -> None:
        """Builds the widgets again. The focus and the page stay where they are, unless `reset`."""
        old = {} if reset else self._by_key()
        focused = next((key for key, widget in old.items() if widget is self.ui.focus), None)
        position = self.ui.controls().index(self.ui.focus) if focused and self.ui.focus else None
        self.ui.clear()
        self.first_focus = None
        self._built_for = self.window.get_size(), self.app.scale, self.app.settings
        self.build(self.app.area)
        for key, widget in self._by_key().items():
            if type(old.get(key)) is type(widget):
                widget.inherit(old[key])
        controls = self.ui.controls()
        same = self._by_key().get(focused)
        if not isinstance(same, Control) and position is not None and controls:
            same = controls[min(position, len(controls) - 1)]
        usual = sorted(controls, key=lambda c: (c is not self.first_focus, c.key == _BACK, not c.enabled))
        self.ui.set_focus(same if isinstance(same, Control) else next(iter(usual), None))
        self.ui.execute_layout()

    def _by_key(self) -> dict[Hashable, Widget]:
        found: dict[Hashable, Widget] = {}
        seen: dict[Hashable, int] = {}
        for widget in self.ui.widgets():
            name = widget.key or type(widget)
            seen[name] = seen.get(name, 0) + 1
            found[name, seen[name]] = widget
        return found

    def on_press(self, name: str) -> None:
        """Override it for shortcuts."""
        if not (self.ui.focus and self.ui.focus.on_press(name)) and name in COMMANDS:
            self.on_command(COMMANDS[name])

    def on_repeat(self, name: str) -> None:
        if not (self.ui.focus and self.ui.focus.on_press(name)):
            self.on_command(COMMANDS[name])

    def on_command(self, command: Command) -> None:
        focus, controls = self.ui.focus, self.ui.controls()
        grids = [widget for widget in self.ui.widgets() if isinstance(widget, PagedGrid)]
        if (focus and focus.on_command(command)) or any(grid.on_command(command) for grid in grids):
            return
        target = None
        if command is Command.BACK:
            audio.play("ui_back")
            self.on_back()
        elif focus not in controls:
            target = next(iter(controls), None)
        elif command is Command.TAB or (self.is_one_list and command in (Command.UP, Command.DOWN)):
            is_shift_tab = command is Command.TAB and self.app.controls.held & {"LSHIFT", "RSHIFT"}
            step = -1 if is_shift_tab or command is Command.UP else 1
            target = controls[(controls.index(focus) + step) % len(controls)]
        elif command in DIRECTIONS:
            target = neighbour(focus, controls, *DIRECTIONS[command])
        if target is not None:
            audio.play("ui_move")
            self.ui.set_focus(target)

    def on_show_view(self) -> None:
        super().on_show_view()  # type: ignore[no-untyped-call]
        self.refresh()
        self.announce()

    def announce(self) -> None:
        if self.music:
            audio.music(self.music, self.music_file, self.app.warn)
        self.window.set_caption(f"{TITLE} - {lettering.one_line(self.caption)[:80]}" if self.caption else TITLE)

    def fit_window(self) -> None:
        if self._built_for != (self.window.get_size(), self.app.scale, self.app.settings):
            self.refresh()

    def draw(self) -> None:
        self.fit_window()
        if self.is_overlay and (below := self.app.below(self)):
            below.draw()
            self.app.blitter.veil(theme.faded(theme.INK, 170))
        else:
            self.draw_backdrop()
        self.on_draw_before_ui()  # type: ignore[no-untyped-call]
        self.ui.draw()
        self.on_draw_after_ui()  # type: ignore[no-untyped-call]

    def on_draw(self) -> None:
        self.app.draw()
