"""The pages of story in a pack's index: chapter cards and endings."""

from collections.abc import Callable, Sequence
from functools import partial

import arcade
from arcade.gui import Property
from PIL import Image

from game.levels import Chapter, Ending, Pack
from game.rules.progress import carried_score
from game.session.campaign import mark_endings_seen
from game.session.secrets import secret_count
from game.stage.hero_art import HeroArt
from game.stage.maps.places import TUNES
from game.stage.system import audio
from game.storage.bindings import Action
from game.views import lettering, theme
from game.views.app import App
from game.views.backdrop import stand, title_art
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.credits import CreditsScreen
from game.views.dialogs import PADDING
from game.views.ending_scenes import SCENES, ScenePlayback
from game.views.pack_face import hero_of, paint_picture, picture_from
from game.views.screen import Screen
from game.views.widgets import Button, Label, Painting, Panel, Picture, Widget

_WIDTH = 340
_MOST_EVENED = 4  # Lines. A longer paragraph looks even anyway.
_PLACES = {tune: place for place, tune in TUNES.items()}
_OWN_PICTURE = 112  # Its height, where there is room.
_LEAST_PICTURE = 40
_HERO_FEET = 104, 48  # Where every place's picture has free floor.
_LONGEST_FRAME = 0.1  # Seconds. After a stall a scene goes on from where it was.
_WALKING = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)


def _with_hero(scene: Image.Image, hero: HeroArt) -> Image.Image:
    scene = scene.copy()
    stand(scene, hero.token(), *_HERO_FEET)
    return scene


def _even_lines(text: str, width: int) -> list[str]:
    """Wraps each paragraph as narrowly as takes no more lines, so that no word is left on a line of its own."""
    lines: list[str] = []
    for paragraph in text.strip().splitlines():
        best = lettering.wrap(paragraph, width)
        for narrower in range(width, width // 2, -8) if 1 < len(best) <= _MOST_EVENED else ():
            if len(wrapped := lettering.wrap(paragraph, narrower)) > len(best):
                break
            best = wrapped
        lines += best
    return lines


class Cheering(Widget):
    frame = Property(0)
    repaints_on = ("frame",)

    def __init__(self, box: Box, hero: HeroArt) -> None:
        super().__init__(box)
        self._hero, self._age = hero, 0.0

    def on_update(self, dt: float) -> None:
        self._age += dt
        self.frame = self._hero.animation("hero_cheer").entry.frame_at(self._age)

    def paint(self, canvas: Canvas) -> None:
        paint_picture(self._hero.image("hero_cheer", self.frame), canvas)


class Card(Screen):
    """A heading over a text. A text that is too long for the window takes several pages."""

    _first_line = 0

    def lay_out(self, area: Box, head_height: int, text: str, last: Button, style: str = "panel") -> Box:
        """Adds the panel, the text and the button, which takes the place of `last`. Returns the room for the head."""
        area = area.inset(theme.GAP)
        step = round(theme.LINE * self.app.text_size)
        lines = _even_lines(text, int(_WIDTH / self.app.text_size))[self._first_line :] if text.strip() else []
        around = head_height + theme.ROW + 2 * PADDING + 2 * theme.MARGIN
        shown = lines[: max(1, (area.height - around) // step)]
        box = area.centered(_WIDTH + 2 * PADDING, around + len(shown) * step)
        self.add(Panel(box, style))
        head, rest = box.inset(PADDING).cut_top(head_height, theme.MARGIN)
        foot, rest = rest.cut_bottom(theme.ROW, theme.MARGIN)
        if shown:
            self.add(Label(rest, "\n".join(shown), align="center", wrap=True))
        last.box = foot.centered(130, theme.ROW)
        is_last_page = len(shown) == len(lines)
        self.add(last if is_last_page else Button(last.box, "More", lambda: self._turn(len(shown))))
        return head

    def add_title(self, box: Box, title: str) -> None:
        self.add(Label(box, title, theme.GOLD, "center", size=2 if 2 * lettering.width_of(title) <= box.width else 1))

    def _turn(self, lines: int) -> None:
        self._first_line += lines
        self.refresh()


class ChapterCard(Card):
    is_overlay = True

    def __init__(self, app: App, chapter: Chapter, number: int, pack: Pack | None = None) -> None:
        super().__init__(app)
        self.chapter, self._number = chapter, number
        place = _PLACES.get(app.screen.music or "")
        self._own = picture_from(app, pack.picture_of(chapter)) if pack else None
        self._scene = _with_hero(title_art(f"card_{place}"), hero_of(app, pack)) if place and not self._own else None

    def build(self, area: Box) -> None:
        picture, words = self._scene, 3 * theme.LINE + 2
        text_height = lettering.height_of(self.chapter.text, _WIDTH, self.app.text_size)
        room = max(0, area.height - text_height - 112)
        zoom = min(2, room // picture.height) if picture else 0
        height = picture.height * zoom if picture else min(_OWN_PICTURE, max(_LEAST_PICTURE, room)) * bool(self._own)
        begin = Button(area, "Begin", self.app.back)
        head = self.lay_out(area, words + (height and height + 6), self.chapter.text, begin)
        title, head = head.cut_bottom(2 * theme.LINE, 2)
        number, head = head.cut_bottom(theme.LINE, 6)
        if self._own:
            self.add(Painting(head, partial(paint_picture, self._own)))
        elif picture and zoom:
            spare = max(0, picture.width - head.width // zoom + 1) // 2
            self.add(Picture(head, picture.crop((spare, 0, picture.width - spare, picture.height)), zoom))
        self.add(Label(number, f"Chapter {self._number}", theme.MUTED, "center"))
        self.add_title(title, self.chapter.title)

    def on_press(self, name: str) -> None:
        """Setting off puts the card away."""
        if self.app.controls.action_of(name) in _WALKING:
            self.app.back()
            self.app.controls.press(name)
        else:
            super().on_press(name)


class EndingScreen(Card):
    music = "menu"

    def __init__(self, app: App, pack: Pack, endings: Sequence[Ending], then: Callable[[], object]) -> None:
        super().__init__(app)
        self.pack, self.ending, self._later, self._then = pack, endings[0], endings[1:], then
        self.is_secret = self.ending is pack.secret_ending
        self._picture, self._hero = picture_from(app, pack.picture_of(self.ending)), hero_of(app, pack)
        self.scene = ScenePlayback(SCENES.get(self.ending.scene, ()), self._hero)
        if self.scene.is_over:
            self._play_fanfare()

    def _play_fanfare(self) -> None:
        audio.play("fanfare_secret" if self.is_secret else "fanfare_win")

    def update(self, seconds: float) -> None:
        if not self.scene.is_over:
            for sound in self.scene.advance(min(seconds, _LONGEST_FRAME)):
                audio.play(sound)
            if self.scene.is_over:
                self._show_card()

    def _show_card(self) -> None:
        self.scene.skip()
        self._play_fanfare()
        self.refresh(reset=True)
        self.app.fade_in()

    def draw_backdrop(self) -> None:
        if not self.scene.is_over:
            picture, zoom = self.scene.frame(*self.window.get_size())
            place = arcade.LBWH(0, 0, picture.width * zoom, picture.height * zoom)
            self.app.blitter.draw([(self.app.blitter.upload(picture), place)], theme.WHITE)
            return
        self.app.backdrop.draw(dimmed=False)
        if self._hero.is_own:  # The keep and its wizard are no part of that tale.
            self.app.blitter.veil(theme.NIGHT)

    def build(self, area: Box) -> None:
        if not self.scene.is_over:
            self.add(Button(area.inset(theme.GAP).cut_bottom(theme.ROW)[0].cut_right(64)[0], "Skip", self.on_back))
            return
        onward = Button(area, "Continue", self.on_back)
        room = area.height - lettering.height_of(self.ending.text, _WIDTH, self.app.text_size) - 116
        height = min(_OWN_PICTURE, max(48, room)) if self._picture else 48
        head = self.lay_out(area, height + 48, self.ending.text, onward, "panel_gold" if self.is_secret else "panel")
        figure, head = head.cut_top(height, 2)
        self.add(
            Painting(figure, partial(paint_picture, self._picture)) if self._picture else Cheering(figure, self._hero)
        )
        title, head = head.cut_top(2 * theme.LINE, theme.GAP)
        self.add_title(title, self.ending.title)
        tally = self._tally()
        for box, (icon, text) in zip(head.columns(len(tally)), tally, strict=True):
            self.add(Label(box, text, theme.MUTED, "center", icon=icon))

    def _tally(self) -> list[tuple[str, str]]:
        progress, pack = self.app.profile.progress, self.pack
        records = [progress.level(pack.id, level.id) for level in pack.all_levels]
        found, total = secret_count(progress, pack)
        return [
            ("icon_tick", f"{sum(record.completed for record in records)} won"),
            *([("icon_secret_found", f"{found}/{total}")] if total else []),
            ("icon_medal_par", str(sum(len(record.medals) for record in records))),
            ("icon_coin", str(carried_score(progress, pack.outline))),
        ]

    def on_back(self) -> None:
        if not self.scene.is_over:
            self._show_card()
        elif self._later:
            self.app.replace(EndingScreen(self.app, self.pack, self._later, self._then))
        else:
            mark_endings_seen(self.app.profile, self.pack)
            self.app.replace(CreditsScreen(self.app, self.pack, self._then))
