"""What the Den's three screens share: the bar that shows the player and leads between them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import partial
from typing import ClassVar

from game.stage.system import audio
from game.storage.den import Den
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.input.controls import Command
from game.views.screen import Screen
from game.views.widgets import Button, Label, Prompt, PromptBar

_WIDEST = 720
_TALLEST = 560


class Tab(StrEnum):
    COLLECTION = "Collection"
    MOVES = "Moves"
    BATTLE = "Battle"


_SHORTCUTS = {str(number): tab for number, tab in enumerate(Tab, 1)}


class DenScreen(Screen):
    music = "den"
    tab: ClassVar[Tab]

    def __init__(self, app: App, den: Den, screens: Mapping[Tab, type[DenScreen]]) -> None:
        super().__init__(app)
        self.den, self._screens = den, screens

    def go_to(self, tab: Tab) -> None:
        if tab is not self.tab:
            self.app.replace(self._screens[tab](self.app, self.den, self._screens))

    def bar(self, area: Box, prompts: Sequence[Prompt], note: str = "") -> Box:
        """Adds the bar and the prompts, and returns the room between them."""
        area = area.centered(_WIDEST, _TALLEST).inset(theme.MARGIN, theme.GAP)
        bar, area = area.cut_top(theme.ROW, theme.GAP)
        footer, area = area.cut_bottom(theme.ICON, theme.GAP)
        back, bar = bar.cut_left(30, theme.GAP)
        self.add(Button(back, "", self.on_back, icon="icon_arrow_left").keyed("back"))
        for tab in Tab:
            box, bar = bar.cut_left(lettering.width_of(tab) + (34 if area.width < 500 else 54), 2)
            self.add(Button(box, tab, partial(self.go_to, tab), gold=tab is self.tab).keyed(tab))
        self.add(Label(bar.inset(2, 0), self.den.profile.name, theme.TEXT, "right", icon="icon_player"))
        if note:
            slot, footer = footer.cut_right(lettering.width_of(note) + 2, theme.GAP)
            self.add(Label(slot, note, theme.MUTED))
        tabs = list(Tab)
        beside = [(Command.NEXT, tabs[tabs.index(self.tab) + 1])] if self.tab is not tabs[-1] else []
        self.add(PromptBar(footer, [*prompts, *beside], "left"))
        return area

    def on_press(self, name: str) -> None:
        if name in _SHORTCUTS:
            self.go_to(_SHORTCUTS[name])
        else:
            super().on_press(name)

    def on_command(self, command: Command) -> None:
        if command in (Command.PREVIOUS, Command.NEXT):
            tabs = list(Tab)
            index = tabs.index(self.tab) + (1 if command is Command.NEXT else -1)
            if 0 <= index < len(tabs):
                audio.play("ui_move")
                self.go_to(tabs[index])
        else:
            super().on_command(command)

    def on_back(self) -> None:
        if self.tab is Tab.COLLECTION:
            super().on_back()
        else:
            self.go_to(Tab.COLLECTION)
