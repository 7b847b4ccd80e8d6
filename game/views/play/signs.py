"""The bubble with the words of the nearest sign, or with the offer to hear a character again."""

from collections.abc import Callable

from game.rules import World
from game.rules.board import Piece
from game.rules.traits import Says
from game.session.hearing import Hearing, words_near
from game.stage.stage import Stage
from game.storage.bindings import is_pad
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.input.controls import Controls
from game.views.input.names import with_bindings
from game.views.pages import pages_of
from game.views.play.markers import Marker
from game.views.play.powers import POWERS
from game.views.widgets.prompts import input_width, paint_input

BLANK = "This sign is blank, for now."
_WIDTH = 300
_LINES = 5
_PADDING = 7
_READING_INPUTS = (
    "ENTER",
    "NUM_ENTER",
    "PAGEDOWN",
    "END",
    "PAD_A",
    "PAD_X",
    "PAD_B",
    "PAD_RIGHTSTICK",
    "PAD_LEFTSTICK",
)


def reading_inputs(controls: Controls, world: World) -> list[str]:
    """Those that turn a page: the ones that have no other use now."""
    idle = {None, *(facts.action for power, facts in POWERS.items() if not world.has_power(power))}
    return [name for name in _READING_INPUTS if controls.action_of(name) in idle]


class SignText(Marker):
    """Keeps to the half of the window that the hero is not in. At the bottom it goes between the plates if it fits."""

    text = ""
    piece: Piece | None = None
    offer = ""  # what a reading input does now
    _page = 0
    _input = ""
    _read_for: tuple[object, ...] = ()

    def __init__(self, field: Box, between_plates: Callable[[], Box], hearing: Hearing) -> None:
        super().__init__(field)
        self._between_plates, self._hearing = between_plates, hearing

    def is_asked(self, name: str, world: World) -> bool:
        """Whether that press takes up its offer: a reading input, or a click on the bubble."""
        if not self.offer:
            return False
        is_clicked = name == "MOUSE_LEFT" and self.rect.point_in_rect(self.app.controls.pointer)
        return is_clicked or name in reading_inputs(self.app.controls, world)

    def turn_page(self) -> None:
        self._page += 1

    def follow(self, world: World, stage: Stage) -> None:
        controls, hearing = self.app.controls, self._hearing
        is_live = world.outcome == "playing" and self.manager.is_on_top
        told = self._page, hearing.setbacks, hearing.wants_help
        if self._read_for == (now := (world.hero.cell, world.gone, is_live, controls.using_pad, stage.reveals, told)):
            return
        self._read_for = now
        near = sorted(words_near(world, stage.hides), key=lambda piece: piece[Says].is_spoken) if is_live else []
        piece = next((piece for piece in near if not piece[Says].is_spoken or hearing.has_heard(piece)), None)
        self.piece, self._page = piece, self._page if piece is self.piece else 0
        self._input = next(
            (n for n in reading_inputs(controls, world) if is_pad(n) == controls.using_pad), "MOUSE_LEFT"
        )
        before, (self.text, self.offer) = (self.text, self.offer), self._words(piece) if piece else ("", "")
        self.visible = piece is not None
        if piece:
            self._place_away_from(self._in_ui(*stage.hero_on_screen)[1])
        if self.offer or before != (self.text, self.offer):
            self.trigger_render()

    def _words(self, piece: Piece) -> tuple[str, str]:
        says = piece[Says]
        if says.is_spoken:
            return "", "Talk"
        if self._hearing.is_blank(piece):
            return BLANK, ""
        text = with_bindings(says.text, self.app.controls)
        if len(text) <= lettering.MOST_CHARACTERS and len(lettering.wrap(text, _WIDTH)) <= _LINES:
            return text, ""
        size = self.app.text_size
        pages = pages_of(text, int(_WIDTH / size), int(_LINES / size))
        page = self._page % len(pages)
        return "\n".join(pages[page]), f"{'More' if page + 1 < len(pages) else 'Again'}  {page + 1}/{len(pages)}"

    @property
    def _offer_width(self) -> int:
        return input_width(self._input) + 3 + lettering.width_of(self.offer) if self.offer else 0

    def _place_away_from(self, hero_y: float) -> None:
        width, height = (0, 0)
        if self.text:
            width, height = lettering.extent(self.text, _WIDTH, _LINES * theme.LINE, self.app.text_size)
        if self.offer:  # Every page is as wide, so that the bubble stays under the pointer.
            width, height = _WIDTH if self.text else self._offer_width, height + theme.ICON
        width, height = width + 2 * _PADDING + 2, height + 2 * _PADDING
        field = self.field.inset(0, theme.GAP)
        is_hero_low = hero_y > max(field.center[1], field.bottom - height - 40)
        self.box = (field.cut_top if is_hero_low else field.cut_bottom)(height)[0].centered(width, height)
        if not is_hero_low and width <= (gap := self._between_plates()).width:
            self.box = self.box.moved(0, gap.bottom - self.box.bottom)

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("speech")
        box = canvas.box.inset(_PADDING)
        if self.offer:
            foot, box = box.cut_bottom(theme.ICON)
            slot, foot = foot.cut_right(self._offer_width + 1)[0].cut_left(input_width(self._input), 3)
            paint_input(canvas, self._input, slot)
            canvas.text(self.offer, foot, theme.MUTED)
        if self.text:
            size = lettering.size_within(self.text, box.width, box.height, self.app.text_size)
            canvas.text(
                self.text, box, theme.FAINT if self.text is BLANK else theme.TEXT, "center", size=size, wrap=True
            )
