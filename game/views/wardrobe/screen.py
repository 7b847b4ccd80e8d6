"""The Wardrobe: the hero on a stage, beside his hats and flames."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arcade.gui import Property
from PIL import Image

from game.rules.progress.keepsakes import CURRENCIES, KEEPSAKES, Keepsake, Slot, choice_key, collected, earned, worn
from game.stage.hero_art import HeroArt
from game.stage.outfits import Outfit
from game.views import theme
from game.views.backdrop import stand, title_art
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.den.pictures import tinted
from game.views.input.controls import Command
from game.views.screen import Screen
from game.views.widgets import Control, Label, Widget
from game.views.widgets.displays import paint_bar

_ICONS = {"hat": "icon_medal_par", "flame": "icon_coin"}
_CLOSE_UPS = {"hat": (3, 0, 21, 18), "flame": (9, 0, 15, 7)}  # The part of the hero that a card shows.
_TALLEST = 300
_COLUMNS = 4
_POSES = ("hero_idle_down", "hero_walk_right", "hero_idle_down", "hero_walk_left")
_POSE_SECONDS = 1.7
_CHEER_SECONDS = 0.9
_FEET = 88, 62  # On the stage's picture.


def _trying_on(outfit: Outfit, keepsake: Keepsake) -> HeroArt:
    return HeroArt(outfit=replace(outfit, **{keepsake.slot: keepsake.id}))


class KeepsakeCard(Control):
    def __init__(
        self, box: Box, keepsake: Keepsake, hero: HeroArt, wear: Callable[[], object], owned: bool, is_worn: bool
    ) -> None:
        super().__init__(box, wear, enabled=owned)
        self.keepsake, self.is_worn = keepsake, is_worn
        self._picture = hero.image("hero_idle_down").crop(_CLOSE_UPS[keepsake.slot])

    def paint(self, canvas: Canvas) -> None:
        resting = "card_locked" if not self.enabled else "card_gold" if self.is_worn else "card"
        canvas.patch("card_focused" if self.focused else resting)
        box, picture = canvas.box.inset(2), self._picture
        if not self.enabled:
            price, box = box.cut_bottom(theme.LINE + 1)
            picture = tinted(picture, theme.SLATE)
            canvas.text(str(self.keepsake.needs), price, theme.MUTED, "center")
        canvas.picture(picture, box, max(1, min(box.height // picture.height, box.width // picture.width, 5)))
        if self.is_worn:
            canvas.icon("icon_tick", canvas.box.cut_bottom(theme.ICON + 1)[0].cut_right(theme.ICON + 1)[0])


class Mirror(Widget):
    """The hero tries on whatever has the focus, even what he has still to earn."""

    pose = Property(("hero_idle_down", 0))
    repaints_on = ("pose",)

    def __init__(self, box: Box, outfit: Outfit, is_pleased: bool) -> None:
        super().__init__(box)
        self._outfit, self._age = outfit, -_CHEER_SECONDS * is_pleased
        self.show(KEEPSAKES[0], 0)

    def show(self, keepsake: Keepsake, held: int) -> None:
        self._keepsake, self._held, self._hero = keepsake, held, _trying_on(self._outfit, keepsake)
        self.trigger_render()

    def on_update(self, dt: float) -> None:
        self._age += dt
        name = "hero_cheer" if self._age < 0 else _POSES[int(self._age / _POSE_SECONDS) % len(_POSES)]
        self.pose = name, self._hero.animation(name).entry.frame_at(abs(self._age))

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("panel_gold")
        keepsake, held = self._keepsake, self._held
        words, stage = canvas.box.inset(7).cut_bottom(4 * theme.LINE + 2, theme.GAP)
        zoom = max(1, min((stage.height + 20) // 60, stage.width // 36))
        canvas.picture(self._scene(stage.width // zoom, stage.height // zoom), stage, zoom)
        name, words = words.cut_top(theme.LINE, 2)
        canvas.text(keepsake.name, name, theme.GOLD, "center")
        if held >= keepsake.needs:
            canvas.text(keepsake.about, words, theme.MUTED, "center", wrap=True)
        else:
            line, bar = words.cut_top(theme.LINE + 6)
            canvas.text(f"{held} of {keepsake.needs} {CURRENCIES[keepsake.slot]}", line, align="center")
            paint_bar(canvas, bar.centered(bar.width - 2 * theme.MARGIN, 7), held / keepsake.needs, "bar_gold")

    def _scene(self, width: int, height: int) -> Image.Image:
        scene, figure, (x, y) = title_art("card_gilded").copy(), self._hero.image(*self.pose), _FEET
        stand(scene, figure, x, y)
        top = max(0, y + 12 - height)
        return scene.crop((x - width // 2, top, x - width // 2 + width, top + height))


class WardrobeScreen(Screen):
    music = "menu"
    caption = "Wardrobe"
    _has_changed = False

    def build(self, area: Box) -> None:
        progress, prompts = self.app.profile.progress, ((Command.CONFIRM, "Wear"), (Command.BACK, "Back"))
        body = self.frame(area, self.caption, prompts, note=f"{len(earned(progress))} of {len(KEEPSAKES)} earned")
        body = body.centered(body.width, _TALLEST)
        side, shelves = body.cut_left(body.width * 2 // 5, theme.MARGIN)
        mirror = self.add(Mirror(side, Outfit.of(progress), self._has_changed))
        for slot, box in zip(CURRENCIES, shelves.rows(len(CURRENCIES), theme.GAP), strict=True):
            self._add_shelf(box, slot, mirror)

    def _add_shelf(self, box: Box, slot: Slot, mirror: Mirror) -> None:
        progress = self.app.profile.progress
        held, outfit, on = collected(progress, slot), Outfit.of(progress), worn(progress, slot)
        heading, box = box.cut_top(theme.ICON, 1)
        title, count = heading.columns(2)
        self.add(Label(title, f"{slot.title()}s", theme.GOLD))
        self.add(Label(count, f"{CURRENCIES[slot].title()}: {held}", align="right", icon=_ICONS[slot]))
        shelf = [keepsake for keepsake in KEEPSAKES if keepsake.slot == slot]
        places = [place for row in box.rows(-(-len(shelf) // _COLUMNS), 2) for place in row.columns(_COLUMNS, 2)]
        for keepsake, place in zip(shelf, places, strict=False):
            hero, wear = _trying_on(outfit, keepsake), partial(self._wear, keepsake)
            card = self.add(KeepsakeCard(place, keepsake, hero, wear, held >= keepsake.needs, keepsake == on))
            card.keyed(keepsake.id).on_focus = partial(mirror.show, keepsake, held)
            if card.is_worn and not self.first_focus:
                self.first_focus = card
                mirror.show(keepsake, held)

    def _wear(self, keepsake: Keepsake) -> None:
        self.app.profile.choose(choice_key(keepsake.slot), keepsake.id)
        self._has_changed = True
        self.refresh()
