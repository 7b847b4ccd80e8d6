"""What each event looks like, and the little that the stage must remember in order to show it."""

from typing import NamedTuple

from game.levels.picture import WHITE, Rgba
from game.rules.bombs import FIRE_TICKS, REACH
from game.rules.events import Event, EventKind
from game.rules.geometry import TICKS_PER_SECOND, UNIT, sign
from game.rules.world import World
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.painter import AMBER, DUST, EMBER, GOLD, GREEN, ICE, RED, VIOLET, WOOD, Light
from game.stage.drawing.particles import Burst, Particles

_NEVER = -1_000_000
_SMOKE = ((110, 100, 124, 220), (150, 140, 160, 200))


class Effect(NamedTuple):
    bursts: tuple[Burst, ...]
    shake: float = 0  # In art pixels.
    light: int = 0  # The reach of a brief glow, in cells.
    cool: bool = False
    pause: int = 0  # Ticks for which the action holds still.


def _once(sprite: str) -> Burst:
    return Burst(1, speed=0, seconds=0, sprite=sprite, spread=0)


def _dust(count: int, speed: float = 2) -> Burst:
    return Burst(count, (DUST,), speed, jump=0.5, spread=0.35, glows=False)


def _sparkles(count: int, speed: float = 2) -> Burst:
    return Burst(count, speed=speed, jump=1, seconds=0.6, sprite="sparkle", spread=0.3)


def _sparks(count: int, *colors: Rgba, speed: float = 4) -> Burst:
    return Burst(count, colors, speed, jump=2.5, gravity=11)


def _swirl(*colors: Rgba, inwards: bool = False) -> Burst:
    return Burst(16, colors, -3.5 if inwards else 3.5, spread=0.9 if inwards else 0.1, jump=0.8)


_RUBBLE = Burst(9, (DUST, *_SMOKE), 2.5, jump=3.5, gravity=16, glows=False)
_SPLINTERS = Burst(6, speed=3.5, jump=5, gravity=18, seconds=0.65, sprite="splinter", glows=False)

EFFECTS = {
    EventKind.STEP: Effect((Burst(2, ((200, 190, 185, 130),), 0.7, jump=0.4, seconds=0.3, glows=False),)),
    EventKind.COIN: Effect((_sparkles(2), _sparks(5, GOLD, AMBER, speed=2))),
    EventKind.KEY: Effect((_sparkles(6), _sparks(8, GOLD, WHITE)), light=3),
    EventKind.CLOCK: Effect((_sparkles(3), _swirl(ICE, WHITE)), light=2, cool=True),
    EventKind.HEART: Effect((_sparkles(3), _swirl(RED, WHITE)), light=2),
    EventKind.EGG: Effect((_sparkles(7, 3), _swirl(GREEN, GOLD, WHITE)), light=3),
    EventKind.GIANT: Effect((_once("puff"), _swirl(GREEN, GOLD), _dust(10, 4)), shake=2.5, light=4),
    EventKind.SHRINK: Effect((_once("puff"), _swirl(GREEN, WHITE, inwards=True))),
    EventKind.DOOR_OPEN: Effect((_dust(8), _sparkles(3)), shake=0.8),
    EventKind.LOCKED: Effect((Burst(1, speed=0, jump=1.2, seconds=0.7, sprite="icon_lock", spread=0),)),
    EventKind.EXIT_OPEN: Effect((_sparkles(8, 3), _swirl(ICE, WHITE)), light=5, cool=True),
    EventKind.SWITCH_ON: Effect((_sparks(6, GOLD, WHITE, speed=2.5),)),
    EventKind.SWITCH_OFF: Effect((_dust(4, 1.5),)),
    EventKind.TRIGGER: Effect((_dust(6),), shake=1.2),
    EventKind.GATE_OPEN: Effect((_dust(7),), shake=0.8),
    EventKind.GATE_CLOSE: Effect((_dust(9, 3),), shake=1.4),
    EventKind.PUSH: Effect((_dust(5, 1.5),)),
    EventKind.PIT_FILL: Effect((_dust(10, 3), _RUBBLE), shake=2),
    EventKind.PORTAL_IN: Effect((_swirl(VIOLET, ICE, inwards=True),), light=3, cool=True),
    EventKind.PORTAL_OUT: Effect((_swirl(VIOLET, ICE, WHITE), _sparkles(4)), light=4, cool=True),
    EventKind.RUMBLE: Effect((_dust(3, 1),), shake=0.7),
    EventKind.CRUMBLE: Effect((_RUBBLE, _dust(4)), shake=1.2),
    EventKind.SPAWN: Effect((_once("puff"), _swirl(VIOLET, RED)), light=3, cool=True),
    EventKind.BOMB: Effect((_dust(4, 1.5),)),
    EventKind.BLAST: Effect(
        (
            Burst(1, speed=0, seconds=3, sprite="scorch", spread=0, lies=True),
            _RUBBLE,
            _sparks(18, GOLD, EMBER, speed=9),
        ),
        shake=4,
        light=6,
    ),
    EventKind.CRATE_BREAK: Effect((_SPLINTERS, _RUBBLE._replace(number=5, colors=(WOOD,))), shake=1.5),
    EventKind.FIRE: Effect((_sparks(4, GOLD, EMBER, speed=2),), light=2),
    EventKind.IMPACT: Effect((_once("impact"), _sparks(7, GOLD, EMBER)), shake=0.8, light=3),
    EventKind.CLOAK: Effect((_swirl(ICE, VIOLET, inwards=True),), light=2, cool=True),
    EventKind.UNCLOAK: Effect((_swirl(ICE, VIOLET),), light=2, cool=True),
    EventKind.SUSPECT: Effect((Burst(3, (AMBER,), 1.5, jump=3, size=1),)),
    EventKind.SPOTTED: Effect((_swirl(RED, WHITE),), shake=1.2, light=3),
    EventKind.CLASH: Effect((_sparks(5, WHITE, GOLD),)),
    EventKind.WOUND: Effect((_sparks(7, WHITE, RED),), shake=0.8),
    EventKind.MONSTER_DOWN: Effect((_once("puff"), _sparks(10, VIOLET, WHITE)), shake=1.5),
    EventKind.SOLDIER_DOWN: Effect((_once("puff"), _sparks(10, ICE, WHITE)), shake=2),
    EventKind.HIT: Effect((_once("impact"), _sparks(12, RED, WHITE, speed=5)), shake=3.5, pause=4),
    EventKind.HURRY: Effect((Burst(1, speed=0, jump=3.5, gravity=4, seconds=0.6, sprite="icon_clock", spread=0),)),
    EventKind.WON: Effect((_sparkles(10, 4), Burst(26, (GOLD, ICE, RED, GREEN), 4, 7, 14, seconds=1)), light=6),
    EventKind.LOST: Effect((Burst(8, _SMOKE, 0.6, jump=1.8, seconds=1.2, size=3),), shake=2),
}
_BLAST_SMOKE = Burst(1, speed=0.5, jump=1.1, seconds=0, sprite="smoke", glows=False, delay=FIRE_TICKS - 4)
_KNOCKED_OUT = Burst(1, speed=2, jump=6, gravity=24, seconds=0.6, spread=0, angle=180)
_STOMP = Effect((_dust(6, 3),), shake=1.2)


def effect_of(world: World, event: Event) -> Effect:
    return _STOMP if event.kind is EventKind.STEP and world.hero.giant else EFFECTS[event.kind]


class Effects:
    def __init__(self) -> None:
        self.now = 0  # The stage's own clock, in ticks. It runs on after the world has ended.
        self.flashing = True
        self.particles = Particles()
        self._when: dict[tuple[EventKind, int], int] = {}
        self.slides: dict[int, tuple[int, int, int]] = {}  # By boulder: the cell that it went to, and the step there.
        self.looks: dict[int, str] = {}  # By actor: the sprite that it was last drawn with.

    @property
    def seconds(self) -> float:
        return self.now / TICKS_PER_SECOND

    def clear(self) -> None:
        self.particles.clear()
        self._when.clear()
        self.slides.clear()
        self.looks.clear()

    def since(self, kind: EventKind, who: int = -1) -> int:
        """Ticks since that event last befell an actor or a pushed boulder, or by default the hero."""
        return self.now - self._when.get((kind, who), _NEVER)

    def overtime(self, world: World) -> int:
        """Ticks since the world ended, or 0 while it runs."""
        return 0 if world.outcome == "playing" else min(self.since(EventKind.WON), self.since(EventKind.LOST))

    def show(self, world: World, event: Event) -> None:
        effect, x, y = effect_of(world, event), event.px / UNIT, event.py / UNIT
        self._when[event.kind, event.piece if event.kind is EventKind.PUSH else event.actor] = self.now
        if event.kind is EventKind.PUSH:
            from_x, from_y = world.board.xy(world.hero.cell)
            cell = world.board.cell(int(x), int(y))
            self.slides[event.piece] = cell, sign(int(x) - from_x), sign(int(y) - from_y)
        elif event.kind is EventKind.BLAST:
            self._smoke(world, world.board.cell(int(x), int(y)))
        elif event.kind in (EventKind.MONSTER_DOWN, EventKind.SOLDIER_DOWN) and event.actor in self.looks:
            self._knock_out(self.looks.pop(event.actor), x, y)
        for burst in effect.bursts:
            self.particles.emit(burst, x, y + 0.35 * (event.kind is EventKind.STEP), self.now)
        if effect.light and self.flashing:
            self.particles.flash(Light(x, y, effect.light, 1, effect.cool, shadows=effect.light > 3), self.now)

    def _knock_out(self, sprite: str, x: float, y: float) -> None:
        clear_rows = (art.image(sprite).getbbox() or (0, 0))[1]  # Upside down, they lie under it.
        self.particles.emit(_KNOCKED_OUT._replace(sprite=sprite), x, y + clear_rows / ART, self.now)

    def _smoke(self, world: World, centre: int) -> None:
        """It rises from each cell of a blast as the fire there dies."""
        cross = {centre + step * reach for step in world.board.steps for reach in range(REACH + 1)}
        for x, y in map(world.board.xy, sorted(cross & world.fires.keys())):
            self.particles.emit(_BLAST_SMOKE, x + 0.5, y + 0.5, self.now)
