"""Practice: the Blast Trial's arena against one kind of monster, on any seed, outside anyone's progress."""

import re
from collections.abc import Callable
from functools import partial

from arcade.gui import Property

from game.errors import MazewickError
from game.levels import PackLevel, practice_pack
from game.session.mission import Mission
from game.stage import art
from game.views import theme
from game.views.app import App
from game.views.backdrop import title_art
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.play.screen import PlayScreen, start
from game.views.screen import Screen
from game.views.widgets import Button, Control, Label, Panel, TextField

_MINDS = {
    "wander": "They roam at random.",
    "chase": "They head straight for you, even into a blast.",
    "cunning": "They chase you and dodge your bombs.",
}
_ROOMS = {"wander": "card_cellars", "chase": "card_mines", "cunning": "card_tower"}
_SEED = re.compile(r"(?:seed)?:?#?(-?\d+)")
_LONGEST_SEED = 24


def typed_seed(text: str) -> int | None:
    """None where nothing is typed. `Seed 12 345` is read as 12345."""
    bare = re.sub(r"[\s,_]", "", text.lower())
    if found := _SEED.fullmatch(bare):
        return int(found[1])
    if bare:
        raise MazewickError(f'"{text.strip()}" is not a seed. Type a whole number, or leave it empty.')
    return None


class ArenaCard(Control):
    frame = Property(0)
    is_chosen = Property(False)  # Enter in the seed's field plays it.
    repaints_on = ("frame", "is_chosen")

    def __init__(self, box: Box, level: PackLevel, play: Callable[[], object]) -> None:
        super().__init__(box, play)
        self.level = level
        self._mind = next(mind for mind in _MINDS if level.properties.get(mind))
        self._sprite = f"{self._mind}_walk_down"

    def on_update(self, dt: float) -> None:
        self.frame = art.entries()[self._sprite].frame_at(self.app.window.time) if self.focused else 0

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("card_focused" if self.focused else "card_gold" if self.is_chosen else "card")
        text, box = canvas.box.inset(5).cut_bottom(3 * theme.LINE)
        title, box = box.cut_bottom(theme.LINE + 4, 2)
        self._paint_portrait(canvas, box)
        if self.focused:
            canvas.icon("pointer", title.cut_left(9)[0])
        canvas.text(self.level.title, title, theme.GOLD if self.focused else theme.TEXT, "center")
        canvas.text(_MINDS[self._mind], text.inset(2, 0), theme.MUTED, "center", wrap=True)

    def _paint_portrait(self, canvas: Canvas, box: Box) -> None:
        canvas.photo(title_art(_ROOMS[self._mind]), box, cover=True)
        canvas.fill(theme.faded(theme.INK, 70 if self.focused else 140), box)
        height = art.entries()[self._sprite].height
        zoom = max(1, min(3, (box.height - 8) // height))
        feet, _ = box.inset(0, 2).cut_bottom(5 * zoom)
        canvas.icon("shadow", feet, zoom=zoom)
        canvas.icon(self._sprite, box.cut_bottom(height * zoom)[0].moved(0, -2 - 2 * zoom), self.frame, zoom=zoom)


class PracticeScreen(Screen):
    caption = "Practice"
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pack = practice_pack()
        self._arena = self._pack.levels[0]
        self._typed = ""
        self._playing: PlayScreen | None = None
        self._last_seed: int | None = None

    def on_show_view(self) -> None:
        if self._playing:
            self._last_seed, self._playing = self._playing.attempt.seed, None
        super().on_show_view()

    def build(self, area: Box) -> None:
        body = self.frame(area, "Practice", note="Nothing here is saved").centered(480, 216)
        seed, cards = body.cut_bottom(theme.ROW + theme.LINE + 16, theme.GAP)
        for box, level in zip(cards.columns(len(self._pack.levels), 3), self._pack.levels, strict=True):
            card = self.add(ArenaCard(box, level, partial(self._play, level)))
            card.on_focus, card.is_chosen = partial(self._choose, level), level is self._arena
        self._build_seed(seed)

    def _build_seed(self, box: Box) -> None:
        self.add(Panel(box, "panel_dark"))
        row, note = box.inset(theme.MARGIN, 6).cut_top(theme.ROW, theme.GAP)
        name, row = row.cut_left(32)
        self.add(Label(name, "Seed"))
        again, row = row.cut_right(120, 2)
        clear, row = row.cut_right(64, 2)
        play = self._play_chosen
        self._field = self.add(
            TextField(row, self._typed, self._keep, on_submit=play, placeholder="New each try", limit=_LONGEST_SEED)
        )
        self.add(Button(clear, "Random", partial(self._set_seed, "")))
        last = str(self._last_seed)
        if self._last_seed is None:
            self.add(Button(again, "Last seed", None, enabled=False))
        else:
            self.add(Button(again, f"Last: {last}", partial(self._set_seed, last)))
        self.add(Label(note, "The same seed always builds the same arena.", theme.MUTED, "center"))

    def on_press(self, name: str) -> None:
        if name.removeprefix("NUM_").isdigit():  # A seed can be typed wherever the focus is.
            self.ui.set_focus(self._field)
        super().on_press(name)

    def _choose(self, level: PackLevel) -> None:
        self._arena = level
        for card in self.ui.controls():
            if isinstance(card, ArenaCard):
                card.is_chosen = card.level is level

    def _keep(self, text: str) -> None:
        self._typed = text

    def _set_seed(self, text: str) -> None:
        self._typed = text
        self.refresh()

    def _play_chosen(self) -> None:
        self._play(self._arena)

    def _play(self, level: PackLevel) -> None:
        self._playing = start(self.app, Mission.of_pack(self._pack, level.id, typed_seed(self._typed), is_saved=False))
