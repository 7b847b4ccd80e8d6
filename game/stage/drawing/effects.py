"""What an event can look and sound like, and the little that the stage must remember in order to show it."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.events import Event, EventKind
from game.rules.geometry import TICKS_PER_SECOND, UNIT, Step
from game.rules.world import World
from game.stage.drawing.painter import Light
from game.stage.drawing.particles import Burst, Particles

_NEVER = -1_000_000


class Effect(NamedTuple):
    bursts: tuple[Burst, ...] = ()
    shake: float = 0  # In art pixels.
    light: int = 0  # The reach of a brief glow, in cells.
    cool: bool = False
    pause: int = 0  # Ticks for which the action holds still.
    sound: str = ""  # Without one, the sound that is named after the event.
    is_news: bool = False  # It is heard however far off it happens.
    icon: str = ""  # Marks the spot on the picture of a replay's route.
    also: Callable[["Effects", World, Event], None] | None = None  # Whatever else it starts.


class Glide(NamedTuple):
    """The rules move a pushed or carried thing a whole cell at once, and its picture catches up."""

    cell: int  # Where it went.
    step: Step
    began: int
    ticks: int
    easing: float = 1


def bomb_key(due: int) -> int:
    """A bomb is no piece, so its glide goes by the tick at which it will go off."""
    return -1 - due


class Effects:
    def __init__(self) -> None:
        self.now = 0  # The stage's own clock, in ticks. It runs on after the world has ended.
        self.flashing = True
        self.particles = Particles()
        self._actors: dict[tuple[EventKind, int], int] = {}
        self.slides: dict[int, Glide] = {}  # By pushed piece, or by `bomb_key`.

    @property
    def seconds(self) -> float:
        return self.now / TICKS_PER_SECOND

    def clear(self) -> None:
        for memory in (self.particles, self._actors, self.slides):
            memory.clear()

    def since(self, kind: EventKind, actor: int = -1) -> int:
        """Ticks since that event last befell an actor, or by default the hero."""
        return self.now - self._actors.get((kind, actor), _NEVER)

    def lag(self, key: int, cell: int) -> tuple[float, float]:
        """How far from that cell, in cells, something that glides into it still is."""
        glide = self.slides.get(key)
        if glide is None or glide.cell != cell:
            return 0, 0
        left = max(0, 1 - (self.now - glide.began + 1) / glide.ticks) ** glide.easing
        return -glide.step[0] * left, -glide.step[1] * left

    def overtime(self, world: World) -> int:
        """Ticks since the world ended, or 0 while it runs."""
        return 0 if world.outcome == "playing" else min(self.since(EventKind.WON), self.since(EventKind.LOST))

    def show(self, effect: Effect, world: World, event: Event) -> None:
        self._actors[event.kind, event.actor] = self.now
        if effect.also:
            effect.also(self, world, event)
        self.emit(effect, event.px / UNIT, event.py / UNIT)

    def emit(self, effect: Effect, x: float, y: float) -> None:
        for burst in effect.bursts:
            self.particles.emit(burst, x, y, self.now)
        if effect.light and self.flashing:
            self.particles.flash(Light(x, y, effect.light, 1, effect.cool, shadows=effect.light > 3), self.now)
