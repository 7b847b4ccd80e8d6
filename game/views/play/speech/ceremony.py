"""The card that names a power when it is picked up, and the input that uses it."""

import math

from arcade.gui import Property
from PIL import Image, ImageDraw

from game.rules.traits import Power
from game.stage.system import audio
from game.views import theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.input.controls import Command
from game.views.play.hud import BAR_HEIGHT
from game.views.play.playable import Playable
from game.views.play.powers import POWERS
from game.views.play.speech.interlude import Interlude
from game.views.widgets import Label, Panel, PromptBar, Widget

_SIZE = 290, 92
_RAYS = 8
_TURN_STEPS = 9  # from one ray to the next


class Halo(Widget):
    """An icon among turning rays."""

    turn = Property(0)
    repaints_on = ("turn",)

    def __init__(self, box: Box, icon: str) -> None:
        super().__init__(box)
        self._icon = icon

    def paint(self, canvas: Canvas) -> None:
        side, apart = min(canvas.box.width, canvas.box.height), 360 / _RAYS
        rays = Image.new("RGBA", (side, side))
        draw = ImageDraw.Draw(rays)
        for inset, color in ((0, theme.BRONZE), (side // 8, theme.AMBER), (side // 4, theme.GOLD)):
            for ray in range(_RAYS):
                start = (ray + self.turn / _TURN_STEPS) * apart
                draw.pieslice((inset, inset, side - 1 - inset, side - 1 - inset), start, start + apart / 2.4, color)
        canvas.picture(rays)
        canvas.icon(self._icon, zoom=3)


class Ceremony(Interlude):
    def __init__(self, play: Playable, power: Power) -> None:
        super().__init__(play)
        self._power = POWERS[power]
        audio.play("level_up")

    def build(self, area: Box) -> None:
        power, field = self._power, area.cut_top(BAR_HEIGHT)[1]
        hero_y = area.height - round(self.play.stage.hero_on_screen[1] / self.app.scale)
        above, below = field.cut_top(max(0, hero_y - field.y))
        half = max(above, below, key=lambda side: side.height)
        box = (half if half.height >= _SIZE[1] else field).centered(*_SIZE)
        self.add(Panel(box, "panel_gold"))
        slot, rest = box.inset(theme.MARGIN).cut_left(box.height - 2 * theme.MARGIN, theme.MARGIN)
        self._halo = self.add(Halo(slot, power.icon))
        title, rest = rest.cut_top(2 * theme.LINE, 2)
        foot, rest = rest.cut_bottom(theme.ICON)
        use, rest = rest.cut_bottom(theme.ICON + 2)
        self.add(Label(title, power.name, theme.GOLD, size=2))
        self.add(Label(rest, power.boast))
        self.add(PromptBar(use, [(power.action, power.use)], "left"))
        self.add(PromptBar(foot, [(Command.CONFIRM, "Continue")], "right"))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.settings.flashing:
            self._halo.turn = math.floor(self.age * 12) % _TURN_STEPS
