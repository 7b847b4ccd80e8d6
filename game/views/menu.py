"""The main menu."""

import contextlib
from functools import partial

from game.errors import MazewickError
from game.levels import Pack
from game.stage import art
from game.views import entries, lettering, theme
from game.views.box import Box
from game.views.input.controls import Command
from game.views.play.mission import Mission
from game.views.play.screen import PlayScreen
from game.views.screen import Screen
from game.views.story.campaign import LAST_PLAYED, place_to_continue
from game.views.story.screen import StoryScreen
from game.views.widgets import Button, Icon, Label, PromptBar

_COLUMN = 150
_NARROW_COLUMN = 116


class MainMenu(Screen):
    music = "menu"
    caption = "Main menu"

    def on_show_view(self) -> None:
        self._place: tuple[Pack, str | None] | None = None
        with contextlib.suppress(MazewickError):  # Continue says what is wrong when it is chosen.
            self._place = place_to_continue(self.app.profile.refresh())
        super().on_show_view()

    def draw_backdrop(self) -> None:
        self.app.backdrop.draw(dimmed=False)

    def on_back(self) -> None:
        self.ui.set_focus(self._quit)

    def build(self, area: Box) -> None:
        footer, area = area.inset(theme.MARGIN, theme.GAP).cut_bottom(theme.ROW - 2, 2)
        options = [
            ("Continue", "icon_play", self._continue),
            *((entry.text, entry.icon, partial(entry.open, self.app)) for entry in entries.ENTRIES),
            ("Quit", "icon_quit", self.app.quit),
        ]
        logo, step = art.entries()["logo"], theme.ROW + 1
        columns = 1 if logo.height + theme.ICON + len(options) * step <= area.height else 2
        rows = -(-len(options) // columns)
        side = area.cut_left(max(area.width // 2, columns * _NARROW_COLUMN + 2))[0]
        zoom = (
            2 if 2 * logo.width <= side.width + 30 and 2 * logo.height + theme.ICON + rows * step <= area.height else 1
        )
        side = side._replace(width=max(side.width, logo.width * zoom))
        block = side.centered(side.width, logo.height * zoom + theme.ICON + rows * step)
        top, block = block.cut_top(logo.height * zoom)
        caption, block = block.cut_top(theme.ICON)
        self.add(Icon(top.centered(logo.width * zoom, top.height), "logo", zoom))
        self.add(Label(caption, self._tagline(), theme.MUTED, "center"))
        block = block.centered(_COLUMN if columns == 1 else 2 * _NARROW_COLUMN + 2, block.height)
        boxes = [row for column in block.columns(columns, 2) for row in column.rows(rows, 1, theme.ROW)]
        for box, (text, icon, action) in zip(boxes, options, strict=False):
            self._quit = self.add(Button(box, text, action, icon=icon, align="left"))
        self._build_footer(footer)

    def _build_footer(self, footer: Box) -> None:
        name = self.app.profile.name
        player, prompts = footer.cut_right(min(150, lettering.width_of(name) + 52), theme.GAP)
        self.add(PromptBar(prompts, [(Command.CONFIRM, "Choose")], "left"))
        if entry := entries.PLAYER_SCREEN:
            self.add(Button(player, name, partial(entry.open, self.app), icon=entry.icon))

    def _tagline(self) -> str:
        pack, level_id = self._place or (None, None)
        if pack is None or not self.app.profile.progress.chosen(LAST_PLAYED):
            return "From the cellars to the tower"
        return f"Next: {pack.level(level_id).title}" if level_id else f"{pack.title}: every level won"

    def _continue(self) -> None:
        pack, level_id = place_to_continue(self.app.profile.progress)
        levels = StoryScreen(self.app, pack)
        if level_id is None:
            self.app.push(levels)
        else:
            play = PlayScreen(self.app, Mission.of_pack(pack, level_id))
            self.app.show(self, levels, play)
            play.introduce()
