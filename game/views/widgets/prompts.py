"""The line that says which key or button does what, for the device last used."""

from collections.abc import Sequence

from arcade.gui import Property

from game.storage.bindings import Action
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Align, Canvas
from game.views.input.controls import Command
from game.views.input.names import spoken
from game.views.widgets.base import Widget

Prompt = tuple[Action | Command, str]
_SPACING = 10
_ICONS = {
    **{f"PAD_{name.upper()}": f"icon_pad_{name}" for name in ("a", "b", "x", "y", "start", "back")},
    **{f"MOUSE_{name.upper()}": f"icon_mouse_{name}" for name in ("left", "middle", "right")},
    "PAD_LEFTSHOULDER": "icon_pad_lb",
    "PAD_RIGHTSHOULDER": "icon_pad_rb",
    "PAD_LEFTTRIGGER": "icon_pad_lt",
    "PAD_RIGHTTRIGGER": "icon_pad_rt",
}


def input_width(name: str, size: float = 1) -> int:
    return theme.ICON if name in _ICONS else _cap_width(name, size)


def _cap_width(name: str, size: float) -> int:
    return max(13, lettering.width_of(spoken(name), size) + 7)


def paint_input(canvas: Canvas, name: str, box: Box, *, in_words: bool = False, size: float = 1) -> None:
    """A button's icon, or a key's cap with its name."""
    if name in _ICONS and not in_words:
        canvas.icon(_ICONS[name], box)
    else:
        cap = box.centered(_cap_width(name, size), round(theme.LINE * size) + 2)
        canvas.patch("keycap", cap)
        canvas.text(spoken(name), cap.cut_top(round(theme.LINE * size) + 1)[0], theme.INK, "center", size=size)


def _widths(shown: Sequence[tuple[str, str]], size: float) -> list[int]:
    return [input_width(name, size) + 3 + lettering.width_of(text, size) + _SPACING for name, text in shown]


class PromptBar(Widget):
    """Prompts that do not fit are left out, from the last."""

    inputs = Property[tuple[str, ...]](())
    repaints_on = ("inputs",)

    def __init__(self, box: Box, prompts: Sequence[Prompt], align: Align = "center", *, on_plate: bool = False) -> None:
        super().__init__(box)
        self.prompts, self.align, self._on_plate = prompts, align, on_plate

    def show(self, prompts: Sequence[Prompt]) -> None:
        self.prompts = prompts
        self.trigger_render()

    def on_update(self, dt: float) -> None:
        self.inputs = tuple(self.app.controls.input_for(meaning) for meaning, _ in self.prompts)

    def paint(self, canvas: Canvas) -> None:
        self.on_update(0)
        shown = [(name, text) for name, (_, text) in zip(self.inputs, self.prompts, strict=True)]
        size = self.app.text_size
        if sum(_widths(shown, size)) - _SPACING > canvas.box.width or lettering.least_height(size) > canvas.box.height:
            size = 1
        widths = _widths(shown, size)
        while widths and sum(widths) - _SPACING > canvas.box.width:
            widths.pop()
        spare = canvas.box.width - sum(widths) + _SPACING
        rest = canvas.box.cut_left({"left": 0, "center": spare // 2, "right": spare}[self.align])[1]
        if self._on_plate:
            canvas.patch("panel_dark", rest._replace(x=rest.x - _SPACING // 2, width=sum(widths)))
        for (name, text), width in zip(shown, widths, strict=False):
            box, rest = rest.cut_left(width)
            slot, box = box.cut_left(input_width(name, size), 3)
            paint_input(canvas, name, slot, size=size)
            canvas.text(text, box, theme.MUTED, size=size)
