"""Picks the one to four moves that the chosen creature fights with."""

from collections.abc import Callable
from functools import partial

from game.rules.battle import MOST_MOVES, Lesson, Move
from game.stage.system import audio
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.den.base import DenScreen, Tab
from game.views.den.cards import BADGE, Details, paint_named_types, side_column
from game.views.input.controls import Command
from game.views.widgets import Button, Control, Label, PagedGrid

_ROW_WIDTH, _ROW_HEIGHT = 210, 33


class MoveCard(Control):
    def __init__(self, box: Box, lesson: Lesson, level: int, picked: bool, action: Callable[[], object]) -> None:
        super().__init__(box, action, enabled=lesson.level <= level)
        self.lesson, self.picked = lesson, picked

    def paint(self, canvas: Canvas) -> None:
        move = self.lesson.move
        resting = "card_locked" if not self.enabled else "card_gold" if self.picked else "card"
        canvas.patch("card_focused" if self.focused else resting)
        tick, box = canvas.box.inset(6, 4).cut_left(theme.ICON, theme.GAP)
        top, bottom = box.rows(2)
        if not self.enabled:
            canvas.icon("icon_lock", tick, dim=True)
            canvas.text(lettering.shorten(move.name, top.width), top, theme.MUTED)
            canvas.text(f"Learned at level {self.lesson.level}", bottom, theme.FAINT)
            return
        canvas.patch("inset", tick.centered(theme.ICON, theme.ICON))
        if self.picked:
            canvas.icon("icon_tick", tick)
        kind, top = top.cut_right(BADGE + 2 + lettering.width_of(move.type.title()), 2)
        paint_named_types(canvas, kind, [move.type])
        canvas.text(lettering.shorten(move.name, top.width), top, theme.GOLD if self.focused else theme.TEXT)
        canvas.text(move.category.title(), bottom, theme.AMBER if move.category == "physical" else theme.COOL)
        canvas.text(f"Power {move.power}", bottom.cut_left(48)[1], theme.MUTED)
        canvas.text(f"Accuracy {move.accuracy}%" if move.accuracy else "Never misses", bottom, theme.MUTED, "right")


class MovesScreen(DenScreen):
    tab = Tab.MOVES

    def on_show_view(self) -> None:
        # The order is settled here, so that no card moves from under the pointer when it is picked.
        creature = self.den.fighter
        known = [lesson for lesson in creature.species.lessons if lesson.level <= creature.level]
        coming = [lesson for lesson in creature.species.lessons if lesson.level > creature.level]
        self._lessons = [*sorted(known, key=lambda it: (it.move not in creature.moves, -it.level)), *coming]
        self.caption = f"{creature.species.name}'s moves"
        super().on_show_view()

    def build(self, area: Box) -> None:
        body = self.bar(area, ((Command.CONFIRM, "Pick or drop"), (Command.BACK, "Back")))
        side, button, room = side_column(body)
        creature = self.den.fighter
        picked = creature.moves
        heading, room = room.cut_top(theme.LINE, 2)
        self.add(Label(heading, f"Pick one to four moves: {len(picked)} picked", theme.GOLD))

        def card(index: int, box: Box) -> MoveCard:
            lesson = self._lessons[index]
            made = MoveCard(box, lesson, creature.level, lesson.move in picked, partial(self._toggle, lesson.move))
            return made.keyed(lesson.move.id)

        grid = PagedGrid(room, len(self._lessons), card, row_height=_ROW_HEIGHT, columns=room.width // _ROW_WIDTH)
        self.first_focus = self.add(grid).control_of(0)
        self.add(Details(side, self.den, creature))
        self.add(Button(button, "Fight!", partial(self.go_to, Tab.BATTLE), icon="icon_play", gold=True))

    def _toggle(self, move: Move) -> None:
        creature = self.den.fighter
        picked = [it.id for it in creature.moves]
        picked = [name for name in picked if name != move.id] if move.id in picked else [*picked, move.id]
        if 1 <= len(picked) <= MOST_MOVES:
            self.den.choose_moves(creature, picked)
            self.refresh()
        else:
            audio.play("ui_deny")
            self.app.warn("Four moves is the most. Drop one first." if picked else "It needs at least one move.")
