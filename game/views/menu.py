"""The main menu."""

import contextlib
from collections.abc import Callable
from functools import partial

from game.errors import MazewickError
from game.levels import Pack
from game.session.campaign import has_begun, place_to_continue
from game.session.mission import Mission
from game.stage import art
from game.views import lettering, theme
from game.views.box import Box
from game.views.input.controls import Command
from game.views.play.screen import PlayScreen
from game.views.players.badge import PlayerButton
from game.views.players.roster import PlayersScreen
from game.views.screen import Screen
from game.views.story.screen import StoryScreen
from game.views.wardrobe.news import announce_keepsakes
from game.views.widgets import Button, Icon, Label, PromptBar

_BESIDE_THE_LEVEL = 104  # The room that the rest of the first button takes.
_COLUMN = 140
_NARROW_COLUMN = 116
_LARGE_TEXT_COLUMN = 160


class MainMenu(Screen):
    music = "menu"
    caption = "Main menu"
    is_one_list = True

    def on_show_view(self) -> None:
        self._place: tuple[Pack, str | None] | None = None
        with contextlib.suppress(MazewickError):  # Continue says what is wrong when it is chosen.
            self._place = place_to_continue(self.app.profile.refresh())
        announce_keepsakes(self.app)
        super().on_show_view()

    def draw_backdrop(self) -> None:
        self.app.backdrop.draw(dimmed=False)

    def on_back(self) -> None:
        self.ui.set_focus(self._quit)

    def build(self, area: Box) -> None:
        footer, area = area.inset(theme.MARGIN, theme.GAP).cut_bottom(theme.ROW - 2, 2)
        options: list[tuple[str, str, Callable[[], object]]] = [
            *((entry.text, entry.icon, partial(entry.open, self.app)) for entry in self.app.links.entries),
            ("Quit", "icon_quit", self.app.quit),
        ]
        logo, step = art.entries()["logo"], theme.ROW + 2
        zoom = 2 if 2 * logo.width <= area.width * 0.57 else 1
        heading, rows = logo.height * zoom + theme.ICON + theme.GAP, -(-len(options) // 2)
        column = _LARGE_TEXT_COLUMN if self.app.text_size > 1 else _COLUMN if zoom == 2 else _NARROW_COLUMN
        width = 2 * column + 2
        side = area.cut_left(max(area.width // 2, logo.width * zoom + 2 * theme.MARGIN, width))[0]
        top, block = side.centered(side.width, heading + (rows + 1) * step).cut_top(logo.height * zoom)
        tagline, block = block.cut_top(theme.ICON, theme.GAP)
        if self.app.text_size > 1:  # The wider menu would put them over the moon.
            top, tagline = (box.cut_left(logo.width * zoom + 2 * theme.ROW)[0] for box in (top, tagline))
        self.add(Icon(top.centered(logo.width * zoom, top.height), "logo", zoom))
        first, block = block.centered(width, block.height).cut_top(theme.ROW, 2)
        self._build_way_in(tagline, first)
        boxes = [row for column in block.columns(2, 2) for row in column.rows(rows, 2, theme.ROW)]
        for box, (text, icon, action) in zip(boxes, options, strict=False):
            self._quit = self.add(Button(box, text, action, icon=icon, align="left"))
        self._build_footer(footer)

    def _build_footer(self, footer: Box) -> None:
        name = self.app.profile.name
        player, prompts = footer.cut_right(min(150, lettering.width_of(name) + 64), theme.GAP)
        self.add(PromptBar(prompts, [(Command.CONFIRM, "Choose")], "left"))
        self.add(PlayerButton(self.app, player, lambda: self.app.push(PlayersScreen(self.app))))

    def _build_way_in(self, tagline: Box, button: Box) -> None:
        """The first button names its level, and the line above it names the pack."""
        line, text, where = "From the cellars to the tower", "Begin", ""
        if self._place:
            pack, level_id = self._place
            where = pack.title
            if has_begun(self.app.profile.progress, pack):
                line, text = pack.title, "Continue"
                where = pack.level(level_id).title if level_id else "Every level is won"
        self.add(Label(tagline, lettering.shorten(line, tagline.width), theme.TEXT, "center"))
        where = lettering.shorten(where, button.width - _BESIDE_THE_LEVEL)
        self.add(Button(button, text, self._continue, icon="icon_fire", align="left", detail=where, gold=True))

    def _continue(self) -> None:
        pack, level_id = place_to_continue(self.app.profile.progress)
        levels = StoryScreen(self.app, pack)
        if level_id is None:
            self.app.push(levels)
        else:
            play = PlayScreen(self.app, Mission.of_pack(pack, level_id))
            self.app.show(self, levels, play)
            play.introduce()
