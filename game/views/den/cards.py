"""A creature's card and its full details."""

from collections.abc import Callable, Sequence

from msgspec.structs import astuple
from PIL import Image

from game.rules.battle import Creature, Element
from game.storage.den import Den
from game.storage.species import bestiary
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.den import pictures
from game.views.den.pictures import PORTRAIT
from game.views.widgets import Control, Widget
from game.views.widgets.displays import paint_bar

BADGE = 11
CARD_WIDTH, CARD_HEIGHT = 74, 80
_STAT_NAMES = ("Health", "Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed")
_FULL_BASE = 130  # The base stat that fills a bar.
_PADDING = 9


def paint_badges(canvas: Canvas, box: Box, types: Sequence[Element]) -> Box:
    """Paints them at the right of the box, and returns the rest."""
    for element in reversed(types):
        slot, box = box.cut_right(BADGE)
        canvas.picture(pictures.badge(element), slot)
    return box


def paint_named_types(canvas: Canvas, box: Box, types: Sequence[Element]) -> None:
    for element in types:
        slot, box = box.cut_left(BADGE, 2)
        canvas.picture(pictures.badge(element), slot)
        slot, box = box.cut_left(lettering.width_of(element.title()), theme.GAP)
        canvas.text(element.title(), slot, theme.MUTED)


def paint_title(canvas: Canvas, box: Box, creature: Creature, level: int) -> None:
    """Its name, the mark of a shiny, and a level."""
    slot, box = box.cut_right(lettering.width_of(f"Lv {level}"), 2)
    canvas.text(f"Lv {level}", slot)
    if creature.shiny:
        slot, box = box.cut_right(theme.LINE, 1)
        canvas.icon("icon_shiny", slot)
    canvas.text(lettering.shorten(creature.species.name, box.width), box, theme.GOLD)


def _only_hatches(creature: Creature) -> bool:
    return creature.species.id in bestiary().from_eggs


class CreatureCard(Control):
    """One that is not `held` shows only its shadow."""

    def __init__(
        self, box: Box, creature: Creature, picture: Image.Image, action: Callable[[], object], held: bool, chosen: bool
    ) -> None:
        super().__init__(box, action, enabled=held)
        self.creature, self._picture, self._chosen = creature, picture, chosen

    def paint(self, canvas: Canvas) -> None:
        resting = "card_locked" if not self.enabled else "card_gold" if self._chosen else "card"
        canvas.patch("card_focused" if self.focused else resting)
        rest, top = canvas.box.inset(4, 3).cut_bottom(2 * theme.LINE + 1)
        name, facts = rest.rows(2)
        if not self.enabled:
            canvas.picture(pictures.tinted(self._picture, theme.DUSK), top)
            canvas.text("? ? ?", rest, theme.FAINT, "center")
            if _only_hatches(self.creature):
                canvas.icon("icon_egg", top.cut_top(theme.ICON)[0].cut_right(theme.ICON)[0])
            return
        canvas.picture(self._picture, top)
        corners = top.cut_top(theme.ICON)[0].inset(-2, 0)
        if self._chosen:
            canvas.icon("icon_heart", corners.cut_left(theme.ICON)[0])
        if self.creature.shiny:
            canvas.icon("icon_shiny", corners.cut_right(theme.ICON)[0])
        title = lettering.shorten(self.creature.species.name, name.width)
        canvas.text(title, name, theme.GOLD if self.focused else theme.TEXT, "center")
        rest = paint_badges(canvas, facts.inset(1, 0), self.creature.species.types)
        canvas.text(f"Lv {self.creature.level}", rest, theme.MUTED)


class Details(Widget):
    """Types, level, experience and stats, with a picture and a line about the species where there is room."""

    TALLEST = 292

    def __init__(self, box: Box, den: Den, creature: Creature) -> None:
        super().__init__(box)
        self._den, self.creature, self._is_held = den, creature, True

    def show(self, creature: Creature, is_held: bool = True) -> None:
        self.creature, self._is_held = creature, is_held
        self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("panel")
        box, creature = canvas.box.inset(_PADDING), self.creature
        if not self._is_held:
            way = "It comes only from an egg in the story" if _only_hatches(creature) else "Beat one in battle"
            canvas.text(f"Not caught yet. {way}.", box, theme.MUTED, "center", wrap=True)
            return
        stats, box = box.cut_bottom(len(_STAT_NAMES) * theme.LINE, theme.GAP)
        _paint_stats(canvas, stats, creature)
        growth, box = box.cut_bottom(2 * theme.LINE + 7, theme.GAP)
        _paint_experience(canvas, growth, creature)
        title, box = box.cut_top(theme.LINE, 2)
        paint_title(canvas, title, creature, creature.level)
        types, box = box.cut_top(theme.LINE, 2)
        paint_named_types(canvas, types, creature.species.types)
        about = creature.species.about
        if about and (needed := lettering.height_of(about, box.width)) <= box.height - PORTRAIT:
            slot, box = box.cut_bottom(needed)
            canvas.text(about, slot, theme.COOL, "center", wrap=True)
        if zoom := min(2, box.height // PORTRAIT):
            picture = pictures.portrait(self._den, creature, zoom * PORTRAIT)
            canvas.picture(picture, box, zoom if max(picture.size) <= PORTRAIT else 1)


def _paint_experience(canvas: Canvas, box: Box, creature: Creature) -> None:
    total, box = box.cut_top(theme.LINE)
    bar, to_go = box.cut_top(6, 1)
    canvas.text("Experience", total, theme.MUTED)
    canvas.text(f"{creature.experience:,}", total, align="right")
    paint_bar(canvas, bar, creature.level_share, "bar_blue")
    left = creature.experience_to_go
    canvas.text(f"{left:,} to level {creature.level + 1}" if left else "Top level", to_go, theme.MUTED, "right")


def _paint_stats(canvas: Canvas, box: Box, creature: Creature) -> None:
    rows = box.rows(len(_STAT_NAMES))
    for row, name, value, base in zip(
        rows, _STAT_NAMES, astuple(creature.stats), astuple(creature.species.base), strict=True
    ):
        label, row = row.cut_left(46)
        number, row = row.cut_left(24, theme.GAP)
        canvas.text(name, label, theme.MUTED)
        canvas.text(str(value), number, align="right")
        paint_bar(canvas, row.centered(row.width, 6), base / _FULL_BASE, "bar_green")


def side_column(body: Box) -> tuple[Box, Box, Box]:
    """Room for the details, for one button under them, and the rest."""
    side, rest = body.cut_right(min(190, max(148, body.width * 3 // 10)), theme.GAP)
    button, details = side.cut_top(Details.TALLEST + theme.GAP + theme.ROW)[0].cut_bottom(theme.ROW, theme.GAP)
    return details, button, rest
