"""What lies over a level: a bar at the top, plates at the bottom, and the markers between."""

from collections.abc import Callable
from typing import Any

from game.rules import World
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.hero import MOST_LIVES
from game.rules.spells import CLOAK_RECHARGE, CLOAK_TICKS, FIRE_COOLDOWN
from game.rules.traits import Grants, Opens, Power, Says
from game.rules.ways_out import needs
from game.session.hearing import Hearing
from game.session.mission import Mission
from game.stage.stage import Stage
from game.storage.bindings import Action
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.play import gauges
from game.views.play.belongings import Belongings
from game.views.play.boss_bar import BossBar
from game.views.play.gauges import Gauge, PauseButton, Reading
from game.views.play.markers import Crosshair, ExitPointer, Marker, plain_exits
from game.views.play.signs import SignText
from game.views.screen import Screen
from game.views.widgets import Panel

BAR_HEIGHT = 24
PLATE_HEIGHT = 22
_HURRY = 10 * TICKS_PER_SECOND
_CHARGE_STEPS = 10
_ABILITIES_WIDTH = 400
_PROMPTS_WIDTH = 100  # Kept free for the notes, which come and go.


def size_on_plates(wanted: float) -> float:
    """That size of letters, if a plate is tall enough for it."""
    return wanted if lettering.least_height(wanted) < PLATE_HEIGHT else 1


class Hud:
    """Adds its widgets to the screen. `notes` gives the plates at the bottom right."""

    def __init__(
        self,
        screen: Screen,
        area: Box,
        mission: Mission,
        world: World,
        notes: Callable[[], tuple[Reading, ...]],
        hearing: Hearing,
    ) -> None:
        self._screen, self._mission, self._controls = screen, mission, screen.app.controls
        self._carried = mission.carried_score(screen.app.profile.progress)
        self._must_clear = any(needs(world, piece) == Opens.CLEARED for piece in plain_exits(world))
        self._belongings = Belongings(mission.loaded)
        self._size = size_on_plates(screen.app.text_size)
        bar, field = area.cut_top(BAR_HEIGHT)
        plates, field = field.cut_bottom(PLATE_HEIGHT + 2)
        self.pointer, self.sign = ExitPointer(field), SignText(field, self._between_plates, hearing)
        self._markers: list[Marker] = [self.pointer, Crosshair(field)]
        self._markers += [self.sign] if world.board.having(Says) else []
        for marker in self._markers:
            screen.add(marker)
        self._gauges: list[Gauge[Any]] = []
        self._build_bar(bar, world)
        plates = plates.cut_top(PLATE_HEIGHT)[0].inset(2, 0)
        right, left = plates.cut_right(max(plates.width * 3 // 10, plates.width - _ABILITIES_WIDTH), 2)
        self._plate_row = plates
        self._plates = [
            screen.add(
                Gauge(
                    left,
                    lambda now: gauges.enlarged(self._abilities(now), self._size, left.width),
                    gauges.paint_chips,
                    world,
                )
            ),
            screen.add(Gauge(right, lambda _: gauges.enlarged(notes(), self._size, right.width), _paint_notes, world)),
        ]
        self._gauges += self._plates

    def follow(self, world: World, stage: Stage) -> None:
        for gauge in self._gauges:
            gauge.follow(world)
        for marker in self._markers:
            marker.follow(world, stage)
        self.boss_bar.follow(stage)

    def _between_plates(self) -> Box:
        taken = max(_PROMPTS_WIDTH, *(gauges.chips_width(plates.value) for plates in self._plates))
        return self._plate_row.inset(taken + theme.GAP, 0)

    def _build_bar(self, bar: Box, world: World) -> None:
        add, level = self._screen.add, world.level
        add(Panel(bar, "panel_dark"))
        bar = bar.inset(theme.GAP, 2)
        gifts = [piece[Grants] for piece in world.board.having(Grants)]
        can_gain_lives = any(gift.lives for gift in gifts) or level.is_random
        hearts = MOST_LIVES if can_gain_lives else level.settings.lives
        key_colors = len({gift.key for gift in gifts if gift.key})
        lives, rest = bar.cut_left(hearts * gauges.HEART_STEP + 2, theme.GAP)
        keys, rest = rest.cut_left(max(26, key_colors * theme.ICON), theme.GAP)
        pause, rest = rest.cut_right(22, theme.GAP)
        clock, rest = rest.cut_right(18 + round(36 * self._size), 2)
        most = self._carried + max(99, world.board.most_score)
        score, rest = rest.cut_right(
            Reading("icon_coin", "0" * len(str(most)), size=self._size).width + theme.GAP, theme.GAP
        )
        self._gauges += [
            add(Gauge(lives, _lives, gauges.paint_lives, world)),
            add(Gauge(keys, lambda now: now.hero.keys, gauges.paint_keys, world)),
            add(Gauge(score, self._score, gauges.paint_reading, world)),
            add(Gauge(clock, lambda now: _clock(now)._replace(size=self._size), gauges.paint_reading, world)),
        ]
        self.boss_bar = add(BossBar(rest, self._paint_title))
        add(PauseButton(pause, self._screen.on_back))

    def _paint_title(self, canvas: Canvas) -> None:
        number, title = self._mission.number, self._mission.title
        size = self._size if lettering.line_fits(f"{number}   {title}", *canvas.box[2:], self._size) else 1
        lead = lettering.width_of(number, size) + 6 if number else 0
        slot, box = canvas.box.centered(lead + lettering.width_of(title, size), canvas.box.height).cut_left(lead)
        if number:
            canvas.text(number, slot, theme.AMBER, size=size)
        canvas.text(title, box, size=size)

    def _score(self, world: World) -> Reading:
        return Reading("icon_coin", str(self._carried + world.score), size=self._size)

    def _abilities(self, world: World) -> tuple[Reading, ...]:
        hero, input_for = world.hero, self._controls.input_for
        readings = []
        if world.has_power(Power.BOMBS):
            readings.append(Reading("icon_bomb", input=input_for(Action.BOMB)))
        if world.has_power(Power.FIRE):
            charge = _share(FIRE_COOLDOWN - (hero.fire_ready - world.tick), FIRE_COOLDOWN, 4)
            readings.append(Reading("icon_fire", input=input_for(Action.FIRE), charge=charge))
        if world.has_power(Power.CLOAK):
            worn = hero.cloaked_until - world.tick
            charge = _share(CLOAK_RECHARGE - (hero.cloak_ready - world.tick), CLOAK_RECHARGE)
            cloak = Reading("icon_cloak", input=input_for(Action.CLOAK), charge=charge)
            readings.append(cloak._replace(charge=_share(worn, CLOAK_TICKS), bar="bar_gold") if worn > 0 else cloak)
        if soldiers := world.soldiers + world.soldiers_lost:
            readings.append(Reading("icon_soldier", f"{world.soldiers}/{soldiers}"))
        if self._must_clear:
            readings.append(Reading("icon_monster", str(len(world.actors) - world.soldiers)))
        if hero.giant:
            readings.append(Reading("icon_giant", str(hero.giant), theme.GOLD))
        return (*readings, *self._belongings.readings(world))


def _share(part: int, whole: int, steps: int = _CHARGE_STEPS) -> float:
    """In a few steps, so that a bar is painted a few times and not at every tick."""
    return min(steps, max(0.01, part * steps // whole)) / steps


def _lives(world: World) -> tuple[int, int]:
    return world.hero.lives, max(world.hero.lives, world.level.settings.lives)


def _clock(world: World) -> Reading:
    if world.time_left is None:
        return Reading("icon_clock", lettering.clock(world.tick, tenths=False))
    text = lettering.clock(world.time_left + TICKS_PER_SECOND - 1, tenths=False)
    return Reading("icon_warning", text, theme.BAD) if world.time_left <= _HURRY else Reading("icon_clock", text)


def _paint_notes(canvas: Canvas, notes: tuple[Reading, ...]) -> None:
    while notes and gauges.chips_width(notes) > canvas.box.width:
        notes = notes[:-1]
    gauges.paint_chips(canvas, notes, canvas.box.cut_right(gauges.chips_width(notes))[0])
