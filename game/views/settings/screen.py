"""Every setting, on five pages. A change is applied and saved at once."""

from functools import partial

from game.stage.system import audio
from game.storage.bindings import Action
from game.storage.settings import Settings
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import Confirm
from game.views.input.controls import SHORTCUT_INPUTS, Command
from game.views.play.level_screen import LevelScreen
from game.views.screen import MENU_PROMPTS, Screen
from game.views.settings.options import OPTIONS, Setting
from game.views.settings.rebinding import RebindDialog, Slot, SlotButton
from game.views.widgets import Button, Control, Label, Panel

_TABLES = {"Keys": "keys", "Pad": "pad"}
_ICONS = {
    "Display": "icon_eye",
    "Sound": "icon_sound",
    "Play": "icon_assist",
    "Keys": "icon_keyboard",
    "Pad": "icon_pad",
}
_PAGES = tuple(_ICONS)
_PROMPTS = (*MENU_PROMPTS, (Command.NEXT, "Next page"))
_FIXED = {
    "Keys": "Esc, F11 and the menus' keys never change.",
    "Pad": "Start and the menus' buttons never change. The right stick aims.",
}
_SIZE = (460, 212)
_ROWS = 5
_SLOTS = 2


class SettingsScreen(Screen):
    caption = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = _PAGES[0]

    def draw_backdrop(self) -> None:
        """From the pause menu, the level shows through, so that its zoom can be judged."""
        level = next((screen for screen in self.app.screens if isinstance(screen, LevelScreen)), None)
        if level is None:
            super().draw_backdrop()
            return
        level.fit_window()
        level.stage.draw()
        self.app.blitter.veil(theme.faded(theme.INK, 170))

    def build(self, area: Box) -> None:
        width, height = _SIZE
        is_large = self.app.text_size > 1
        body = self.frame(area, "Settings", _PROMPTS).centered(width, height + (2 * theme.LINE if is_large else 0))
        tabs, body = body.cut_top(theme.ROW, 2)
        self.add(Panel(body))
        foot, body = body.inset(6, 5).cut_bottom((3 if is_large else 2) * theme.LINE, 2)
        reset, about = foot.cut_right(74, theme.GAP)
        self._help = self.add(Label(about.inset(2, 0), "", theme.MUTED, wrap=True))
        if self.page in _TABLES:
            self._build_table(body)
        else:
            self._build_options(body)
        self.first_focus = self.ui.controls()[1]
        for box, page in zip(tabs.columns(len(_PAGES), 2), _PAGES, strict=True):
            tab = Button(box, page, partial(self._turn_to, page), icon=_ICONS[page], gold=page == self.page)
            self._add_explained(tab.keyed(page), "Changes are saved at once, for every player on this computer.")
        button = Button(reset.centered(reset.width, theme.ROW), "Reset", self._ask_reset, icon="icon_retry")
        self._add_explained(button.keyed("reset"), "Puts this page back as it was at first.")

    def _build_options(self, body: Box) -> None:
        for box, option in zip(body.rows(_ROWS, 1), OPTIONS[self.page], strict=False):
            row = option.row(box, option.text, getattr(self.app.settings, option.field), partial(self._change, option))
            self._add_explained(row.keyed(option.field), option.help)

    def _build_table(self, body: Box) -> None:
        lines = [line for column in body.columns(2, theme.GAP) for line in column.rows(-(-len(Action) // 2), 1)]
        for line, action in zip(lines, Action, strict=False):
            name, line = line.cut_left(round(36 * self.app.text_size) + 4, 2)
            self.add(Label(name, action.capitalize(), align="right"))
            for place, box in enumerate(line.columns(_SLOTS, 1)):
                slot = Slot(_TABLES[self.page], action, place)
                self._add_explained(SlotButton(box, slot, partial(self._rebind, slot)), _FIXED[self.page])

    def _add_explained(self, control: Control, text: str) -> None:
        def explain() -> None:
            self._help.text = text
            can_clear = isinstance(control, SlotButton) and control.slot.can_clear(self.app)
            self.prompts.show((*_PROMPTS, (Command.CLEAR, "Remove")) if can_clear else _PROMPTS)

        self.add(control).on_focus = explain

    def on_press(self, name: str) -> None:
        focus = self.ui.focus
        if name in SHORTCUT_INPUTS[Command.CLEAR] and isinstance(focus, SlotButton):
            focus.slot.clear(self.app)
        else:
            super().on_press(name)

    def on_command(self, command: Command) -> None:
        if by := {Command.PREVIOUS: -1, Command.NEXT: 1}.get(command):
            audio.play("ui_move")
            self.page = _PAGES[(_PAGES.index(self.page) + by) % len(_PAGES)]
            self.refresh(reset=True)
        else:
            super().on_command(command)

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.refresh()

    def _change(self, option: Setting, value: object) -> None:
        self.app.change_settings(**{option.field: value})
        if option.field == "rumble":
            self.app.rumble()

    def _rebind(self, slot: Slot) -> None:
        self.app.push(RebindDialog(self.app, slot))

    def _ask_reset(self) -> None:
        fields = [_TABLES[self.page]] if self.page in _TABLES else [option.field for option in OPTIONS[self.page]]
        reset = partial(self.app.change_settings, **{field: getattr(Settings(), field) for field in fields})
        self.app.push(Confirm(self.app, "Reset", f"Put the {self.page} page back as it was at first?", reset, "Reset"))
