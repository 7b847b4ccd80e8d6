"""The battle screen. It plays a battle's events, and a win counts only once the foe has been seen to faint."""

from __future__ import annotations

import random
from collections.abc import Mapping
from functools import partial

from game.rules.battle import Side
from game.rules.battle.events import Captured
from game.session.battle_script import Act, BattlePlayback, Beat
from game.stage.system import audio
from game.storage.den import Den
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.den import pictures
from game.views.den.awake import stay_awake
from game.views.den.base import DenScreen, Tab
from game.views.den.battle_widgets import PLATE_HEIGHT, PLATE_WIDTH, Caption, Film, HealthPlate
from game.views.den.scene import SMALLEST_SCENE, BattleScene, foe_line
from game.views.input.controls import Command
from game.views.widgets import Button, Panel, Toggle

SPEEDS = (1, 2, 4)
_SPEED, _KEEP_BATTLING = "den.speed", "den.keep_battling"
_FRAME = 5
_LONGEST_FRAME = 0.25  # After a stall the battle goes on from where it was, rather than skipping lines.


class BattleScreen(DenScreen):
    tab = Tab.BATTLE
    caption = "Battle"

    def __init__(self, app: App, den: Den, screens: Mapping[Tab, type[DenScreen]]) -> None:
        super().__init__(app, den, screens)
        self._clock = 0.0
        self._begin()
        self._may_sleep = stay_awake()

    @property
    def speed(self) -> int:
        chosen = self.den.profile.progress.chosen(_SPEED)
        return next((speed for speed in SPEEDS if (str(speed),) == chosen), SPEEDS[0])

    @property
    def keeps_battling(self) -> bool:
        return self.den.profile.progress.chosen(_KEEP_BATTLING) == ("on",)

    def build(self, area: Box) -> None:
        body = self.bar(area, ((Command.CONFIRM, "Choose"), (Command.BACK, "Collection")))
        options, body = body.cut_bottom(theme.ROW, theme.GAP)
        text_size = 2 if body.width >= 600 and body.height >= 260 else 1
        line, body = body.cut_bottom(2 * theme.LINE * text_size + 2 * _FRAME, 2)
        self._build_scene(body)
        self.add(Panel(line, "panel_dark"))
        self._followers.append(self.add(Caption(line.inset(theme.MARGIN, _FRAME), self.playback, text_size)))
        for speed in SPEEDS:
            box, options = options.cut_left(54, 2)
            now = speed == self.speed
            button = Button(
                box, f"{speed}x", partial(self._set_speed, speed), gold=now, icon="icon_tick" if now else None
            )
            self.add(button.keyed(speed))
            self.first_focus = button if now else self.first_focus
        self.add(Toggle(options.cut_right(160)[0], "Keep battling", self.keeps_battling, self._set_keep_battling))

    def _build_scene(self, room: Box) -> None:
        inside = room.inset(_FRAME)
        zoom = max(1, min(inside.width // SMALLEST_SCENE[0], inside.height // SMALLEST_SCENE[1]))
        width, height = inside.width // zoom, inside.height // zoom
        picture = inside.centered(width * zoom, height * zoom)
        tallest = foe_line(height) - 2
        sprites = {side: pictures.portrait(self.den, it, tallest) for side, it in self.playback.creatures.items()}
        self.scene = BattleScene(width, height, sprites)
        self.add(Panel(room, "panel_gold"))
        self.add(Film(picture, lambda: self.scene.paint(self.playback, self._clock, self.app.settings)))
        corners = picture.inset(theme.GAP)
        places = {
            Side.FOE: corners.cut_top(PLATE_HEIGHT)[0].cut_left(PLATE_WIDTH)[0],
            Side.OURS: corners.cut_bottom(PLATE_HEIGHT)[0].cut_right(PLATE_WIDTH)[0],
        }
        self._followers: list[HealthPlate | Caption] = [
            self.add(HealthPlate(box, self.playback, side)) for side, box in places.items()
        ]

    def update(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_FRAME)
        self._clock += seconds
        for beat in self.playback.advance(seconds * self.speed):
            _sound(beat)
            if beat.act is Act.CAPTURE:
                self.den.collect(self.playback.battle)
        if not self.playback.is_over:
            for widget in self._followers:
                widget.follow()
        elif self.keeps_battling:
            self._begin()
            self.refresh()
        else:
            self.go_to(Tab.COLLECTION)
            if any(isinstance(event, Captured) and event.is_kept for event in self.playback.battle.events):
                foe = self.playback.battle.foe
                self.app.notify(f"{foe.species.name}, level {foe.level}, is in your collection.")

    def close(self) -> None:
        self._may_sleep.set()

    def _begin(self) -> None:
        self.playback = BattlePlayback(self.den.meet(random.getrandbits(64)))
        self.app.rumble()
        _sound(self.playback.beat)

    def _set_speed(self, speed: int) -> None:
        self.den.profile.choose(_SPEED, str(speed))
        self.refresh()

    def _set_keep_battling(self, keep: bool) -> None:
        self.den.profile.choose(_KEEP_BATTLING, "on" if keep else "off")


def _sound(beat: Beat) -> None:
    if beat.sound:
        audio.play(beat.sound)
