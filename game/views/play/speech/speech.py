"""A character's name, portrait and pages."""

from arcade.gui import Property
from PIL import Image

from game.levels.portraits import person_named
from game.rules.board import Piece
from game.rules.traits import Says
from game.stage import art
from game.stage.likeness import likeness, own_tile_of, shown_image
from game.stage.looks.character import person_of
from game.stage.system import audio
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.input.controls import Command
from game.views.input.names import with_bindings
from game.views.pages import pages_of
from game.views.play.hud import BAR_HEIGHT, PLATE_HEIGHT
from game.views.play.playable import Playable
from game.views.play.speech.interlude import Interlude
from game.views.widgets import Label, Panel, PromptBar, Widget

_WIDTH = 400
_FACE = 64
_PADDING = 7
_LINES = 3
_LETTERS_A_SECOND = 70


class Face(Widget):
    """A picture, or one of the game's people, who blinks and moves his lips."""

    pose = Property(("", 0))
    repaints_on = ("pose",)

    def __init__(self, box: Box, face: str | Image.Image) -> None:
        super().__init__(box)
        self.face = face
        self.act(0, is_talking=False)

    def act(self, seconds: float, *, is_talking: bool) -> None:
        if isinstance(self.face, str):
            name = f"{'talking' if is_talking else 'portrait'}_{self.face}"
            self.pose = name, art.entries()[name].frame_at(seconds)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(theme.INK)
        canvas.fill(theme.SLATE, inside := canvas.box.inset(1))
        if isinstance(self.face, str):
            canvas.icon(self.pose[0], inside, self.pose[1], zoom=2)
        elif zoom := _FACE // max(self.face.size):
            canvas.picture(self.face, inside, zoom)
        else:
            canvas.photo(self.face, inside)


class Words(Widget):
    letters = Property(0)  # how many have been said
    repaints_on = ("letters",)

    def __init__(self, box: Box, lines: tuple[str, ...], size: float) -> None:
        super().__init__(box)
        self.lines, self._size = lines, size

    def paint(self, canvas: Canvas) -> None:
        left = self.letters
        for row, line in zip(canvas.box.rows(_LINES), self.lines, strict=False):
            canvas.text(line[: max(0, left)], row, size=self._size)
            left -= len(line)


class Speech(Interlude):
    def __init__(self, play: Playable, speaker: Piece) -> None:
        super().__init__(play)
        self.says, self.page, self._said = speaker[Says], 0, 0.0
        self._face = self._face_of(speaker)
        audio.play("ui_move")

    def _face_of(self, speaker: Piece) -> str | Image.Image:
        loaded = self.play.mission.loaded
        if source := loaded.portraits.get(self.says.portrait):
            return shown_image(source)
        if own_tile_of(loaded, speaker) and not person_named(self.says.portrait):
            return likeness(loaded, self.play.world, speaker)
        return person_of(self.says)

    def build(self, area: Box) -> None:
        size = self.app.text_size
        step = round(theme.LINE * size)
        height = max(_FACE + 2, (_LINES + 1) * step + theme.ICON + 2) + 2 * _PADDING
        field = area.cut_top(BAR_HEIGHT)[1].cut_bottom(PLATE_HEIGHT + 2)[1].inset(theme.GAP)
        hero_y = area.height - self.play.stage.hero_on_screen[1] / self.app.scale
        is_hero_low = hero_y > max(field.center[1], field.bottom - height - 60)
        box = (field.cut_top if is_hero_low else field.cut_bottom)(height)[0].centered(round(_WIDTH * size), height)
        self.add(Panel(box))
        slot, rest = box.inset(_PADDING).cut_left(_FACE + 2, theme.MARGIN)
        self._portrait = self.add(Face(slot.centered(_FACE + 2, _FACE + 2), self._face))
        head, rest = rest.cut_top(step, 2)
        foot, rest = rest.cut_bottom(theme.ICON)
        text = with_bindings(self.says.text, self.app.controls)
        self.pages = pages_of(text, int(rest.width / size), _LINES) or [("",)]
        self.page = min(self.page, len(self.pages) - 1)
        if len(self.pages) > 1:
            count = f"{self.page + 1}/{len(self.pages)}"
            slot, head = head.cut_right(lettering.width_of(count, size), theme.GAP)
            self.add(Label(slot, count, theme.FAINT, "right"))
        self.add(Label(head, self.says.speaker, theme.GOLD))
        self._words = self.add(Words(rest.cut_top(_LINES * step)[0], self.pages[self.page], size))
        self._words.letters = min(self._length, int(self._said))
        is_last = self.page == len(self.pages) - 1
        prompts = [(Command.CONFIRM, "Done")] if is_last else [(Command.CONFIRM, "Next"), (Command.BACK, "Skip")]
        self.add(PromptBar(foot, prompts, "right"))

    @property
    def _length(self) -> int:
        return sum(map(len, self.pages[self.page]))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._said = min(self._length, self._said + seconds * _LETTERS_A_SECOND)
        self._words.letters = int(self._said)
        self._portrait.act(self.age, is_talking=self._said < self._length)

    def advance(self) -> None:
        """The first press finishes a page that is still being said."""
        if self._said < self._length:
            self._said = self._length
        elif self.page + 1 < len(self.pages):
            audio.play("ui_move")
            self.page, self._said = self.page + 1, 0
            self.refresh()
        else:
            self.on_back()
