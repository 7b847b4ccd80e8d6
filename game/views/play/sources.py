"""Where each tick's buttons come from."""

import math
from typing import Protocol

from game.rules import Buttons, World, each_tick
from game.rules.buttons import IDLE
from game.rules.geometry import UNIT
from game.rules.inputs import Inputs
from game.rules.traits import Power
from game.stage.stage import Stage
from game.storage.bindings import Action, is_pad
from game.views.input.controls import Controls

_ONE_SHOT = {Action.BOMB, Action.FIRE, Action.CLOAK}
_CLICK_TICKS = 8  # A mouse button that is down for longer is being held, not clicked.
_NEAR_ENOUGH = 0.3  # cells


class Source(Protocol):
    def press(self, name: str, world: World, stage: Stage) -> None:
        """An input went down since the last tick."""

    def buttons(self, world: World, stage: Stage) -> Buttons:
        """Asked once a tick."""

    def reset(self) -> None:
        """Play was interrupted: forget what has not been used."""


class Script:
    """Recorded inputs, and then nothing."""

    def __init__(self, inputs: Inputs) -> None:
        self._ticks = list(each_tick(inputs))
        self.length = len(self._ticks)

    def press(self, name: str, world: World, stage: Stage) -> None:
        pass

    def buttons(self, world: World, stage: Stage) -> Buttons:
        return self._ticks[world.tick] if world.tick < self.length else IDLE

    def reset(self) -> None:
        pass


class Player:
    """The keys, mouse and pad. A press waits for the next tick, so a tap counts however short it is."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.reset()

    def reset(self) -> None:
        self._taps: set[Action] = set()
        self._last: set[Action] = set()
        self._angle: int | None = None
        self._mouse_ticks = 0

    def press(self, name: str, world: World, stage: Stage) -> None:
        action = self._controls.action_of(name)
        if name == "MOUSE_RIGHT" and action is Action.CLOAK and not world.has_power(Power.CLOAK):
            action = Action.BOMB
        if action is Action.FIRE:
            stick = self._controls.aim_stick
            if name.startswith("MOUSE_"):
                self._angle = stage.aim(*self._controls.pointer)
            elif is_pad(name) and stick.length():
                self._angle = round(math.degrees(stick.heading())) % 360
            else:
                self._angle = None
        if action:
            self._taps.add(action)

    def buttons(self, world: World, stage: Stage) -> Buttons:
        # The rules act when a button goes down, so a second tap waits for one released tick.
        waiting = self._taps & self._last & _ONE_SHOT
        now = (self._controls.held_actions() - _ONE_SHOT | self._taps | self._towards_pointer(world, stage)) - waiting
        self._taps, self._last = waiting, now
        angle = world.hero.facing if self._angle is None else self._angle
        return Buttons(
            up=Action.UP in now,
            down=Action.DOWN in now,
            left=Action.LEFT in now,
            right=Action.RIGHT in now,
            bomb=Action.BOMB in now,
            fire=angle if Action.FIRE in now else None,
            cloak=Action.CLOAK in now,
        )

    def _towards_pointer(self, world: World, stage: Stage) -> set[Action]:
        """Holding a mouse button that has no other use in this level walks."""
        unused = (None,) if world.has_power(Power.FIRE) else (None, Action.FIRE)
        held = self._controls.held & {"MOUSE_LEFT", "MOUSE_MIDDLE"}
        is_held = any(self._controls.action_of(name) in unused for name in held)
        self._mouse_ticks = self._mouse_ticks + 1 if is_held else 0
        if self._mouse_ticks <= _CLICK_TICKS:
            return set()
        x, y = stage.to_cells(*self._controls.pointer)
        dx, dy = x - world.hero.px / UNIT, y - world.hero.py / UNIT
        least = max(_NEAR_ENOUGH, 0.4 * max(abs(dx), abs(dy)))
        ways = {Action.RIGHT: dx, Action.LEFT: -dx, Action.DOWN: dy, Action.UP: -dy}
        return {action for action, distance in ways.items() if distance > least}
