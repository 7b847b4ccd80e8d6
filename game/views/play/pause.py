"""The menus that lie over a level: the pause, the map and the game-over screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.storage.bindings import PAUSE_INPUTS, Action
from game.views import lettering, theme
from game.views.box import Box
from game.views.dialogs import Dialog
from game.views.input.controls import COMMANDS, Command
from game.views.play.hud import BAR_HEIGHT
from game.views.play.medal_goals import GOAL_HEIGHT, goals_of, paint_goal
from game.views.play.playable import Playable
from game.views.widgets import Button, Icon, Label, Painting, Panel, Picture, Prompt, PromptBar

_STEP = theme.ROW + 2
_MAP_MARGIN = 14
_LOSSES = {
    "lives": ("icon_skull", "Your candle went out."),
    "time": ("icon_clock", "Time ran out."),
    "soldiers": ("icon_soldier", "The last soldier has fallen."),
}


class Option(NamedTuple):
    text: str
    icon: str
    action: Callable[[], object]
    gold: bool = False


class LevelMenu(Dialog):
    """The retry key works on each of them, unless it is also one of the menus' own."""

    def __init__(self, play: Playable) -> None:
        super().__init__(play.app)
        self.play = play

    def ways_out(self) -> list[Option]:
        opener = self.app.below(self.play)
        has_list = self.play.mission.pack and opener and opener is not self.app.screens[0]
        levels = [Option("Levels", "icon_map", partial(self.app.back_to, opener))] if has_list and opener else []
        return [*levels, Option("Main menu", "icon_home", self.app.home)]

    def add_options(self, boxes: Sequence[Box], options: Sequence[Option], *, align_left: bool = True) -> None:
        for box, (text, icon, action, gold) in zip(boxes, options, strict=False):
            self.add(Button(box, text, action, icon=icon, gold=gold, align="left" if align_left else "center"))

    def add_prompts(self, area: Box, *prompts: Prompt) -> Box:
        """Returns the room above them."""
        footer, area = area.cut_bottom(theme.ROW)
        self.add(PromptBar(footer, prompts, on_plate=True))
        return area

    def on_press(self, name: str) -> None:
        if self.app.controls.action_of(name) is Action.RETRY and name not in COMMANDS:
            self.play.retry()
        else:
            super().on_press(name)


class Pause(LevelMenu):
    caption = "Paused"
    is_one_list = True

    def build(self, area: Box) -> None:
        area = self.add_prompts(area, (Command.CONFIRM, "Choose"), (Command.BACK, "Continue"), (Action.RETRY, "Retry"))
        options = [
            Option("Continue", "icon_arrow_right", self.play.resume),
            Option("Retry", "icon_retry", self.play.retry),
            Option("Map", "icon_eye", lambda: self.app.replace(MapScreen(self.play))),
            Option("Hint", "icon_hint", self.play.ask_for_hint),
            *(Option(e.text, e.icon, partial(e.open, self.app)) for e in self.app.links.entries if e.in_pause_menu),
            *self.ways_out(),
            Option("Quit", "icon_quit", self.app.quit),
        ]
        held = self.app.profile.progress.level(self.play.mission.outline.id, self.play.mission.level_id).medals
        goals = goals_of(self.play.world, held)
        is_tall = len(options) * _STEP + 60 <= area.height
        buttons, slots = (self._side_by_side if is_tall else self._stacked)(area, len(options), len(goals))
        self.add_options(buttons, options)
        for slot, goal in zip(slots, goals, strict=False):
            self.add(Painting(slot, partial(paint_goal, goal)))

    def _side_by_side(self, area: Box, options: int, goals: int) -> tuple[list[Box], list[Box]]:
        left, right = self.panel(area, "Paused", 330, options * _STEP - 2).cut_left(150, theme.MARGIN)
        self.add(Panel(right, "panel_dark"))
        head, right = right.inset(6).cut_top(theme.ICON, theme.GAP)
        self.add(Label(head, "Medals", theme.AMBER, "center"))
        return left.rows(options, 2), right.rows(goals, theme.MARGIN, GOAL_HEIGHT)

    def _stacked(self, area: Box, options: int, goals: int) -> tuple[list[Box], list[Box]]:
        rows, goal_rows = -(-options // 2), -(-goals // 2)
        inside = self.panel(area, "Paused", 350, rows * _STEP + goal_rows * (GOAL_HEIGHT + 2))
        bottom, top = inside.cut_bottom(goal_rows * (GOAL_HEIGHT + 2) - 2, theme.GAP)
        buttons = [row for column in top.columns(2, 2) for row in column.rows(rows, 2)]
        return buttons, [slot for row in bottom.rows(goal_rows, 2) for slot in row.columns(2, 2)]

    def on_press(self, name: str) -> None:
        if name in PAUSE_INPUTS:
            self.play.resume()
        else:
            super().on_press(name)


class MapScreen(LevelMenu):
    caption = "Map"

    def build(self, area: Box) -> None:
        area = self.add_prompts(area.cut_top(BAR_HEIGHT + theme.GAP)[1], (Action.MAP, "Close"))
        room = area.inset(theme.MARGIN + _MAP_MARGIN, theme.GAP + _MAP_MARGIN)
        image = self.play.stage.explored_map((room.width, room.height))
        sheet = area.centered(max(240, image.width) + 2 * _MAP_MARGIN, max(120, image.height) + 2 * _MAP_MARGIN)
        self.add(Panel(sheet, "parchment"))
        self.add(Picture(sheet.inset(_MAP_MARGIN), image, zoom=1))

    def on_press(self, name: str) -> None:
        is_click = name.startswith("MOUSE_")
        is_menu_key = COMMANDS.get(name) in (Command.CONFIRM, Command.BACK) or name in PAUSE_INPUTS
        if is_click or is_menu_key or self.app.controls.action_of(name) is Action.MAP:
            self.play.resume()
        else:
            super().on_press(name)


class Outcome(LevelMenu):
    """The level's last sparks go on behind it."""

    def update(self, seconds: float) -> None:
        for _ in range(self.play.clock.ticks(seconds)):
            self.play.stage.follow(self.play.world, [])

    def on_back(self) -> None:
        self.ways_out()[0].action()


class GameOver(Outcome):
    caption = "Game over"

    def build(self, area: Box) -> None:
        area = self.add_prompts(area, (Action.RETRY, "Retry"), (Action.REWIND, "Hold to rewind"))
        options = [
            Option("Retry", "icon_retry", self.play.retry),
            Option("Rewind", "icon_rewound", lambda: self.play.rewind_from_menu(ticks=60)),
            *self.ways_out(),
        ]
        icon, reason = _LOSSES[self.play.world.loss]
        reason += f"\nSeed {self.play.attempt.seed}" if self.play.world.level.is_random else ""
        height = lettering.height_of(reason, 170)
        inside = self.panel(area, "Game over", 170, 2 * theme.ICON + height + theme.MARGIN + len(options) * _STEP)
        slot, inside = inside.cut_top(2 * theme.ICON, 2)
        self.add(Icon(slot, icon, zoom=2))
        slot, inside = inside.cut_top(height, theme.MARGIN)
        self.add(Label(slot, reason, align="center", wrap=True))
        self.add_options(inside.rows(len(options), 2), options)

    def on_press(self, name: str) -> None:
        if self.app.controls.action_of(name) is Action.REWIND and COMMANDS.get(name) is not Command.CONFIRM:
            self.play.rewind_from_menu(name)
        else:
            super().on_press(name)
