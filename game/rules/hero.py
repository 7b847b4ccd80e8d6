"""The hero's state."""

from __future__ import annotations

from typing import Final

MOST_LIVES: Final = 5
SAFE_TICKS: Final = 96


class Hero:
    __slots__ = (
        "cell",
        "cloak_ready",
        "cloaked_until",
        "facing",
        "fire_ready",
        "giant",
        "held",
        "keys",
        "leaning",
        "lives",
        "moving",
        "px",
        "py",
        "safe_until",
    )

    def __init__(self, cell: int, px: int, py: int, lives: int) -> None:
        self.cell = cell
        self.px = px
        self.py = py
        self.lives = lives
        self.facing = 270  # degrees, one of eight
        self.moving = False
        self.keys: tuple[str, ...] = ()  # colours, sorted
        self.giant = 0  # steps left
        self.leaning = 0  # ticks spent walking against something
        self.held = 0  # which of bomb, fire and cloak were held last tick
        # These four are ticks on the world's clock.
        self.safe_until = 0
        self.fire_ready = 0
        self.cloaked_until = 0
        self.cloak_ready = 0

    def copy(self) -> Hero:
        twin = Hero.__new__(Hero)
        twin.cell = self.cell
        twin.px = self.px
        twin.py = self.py
        twin.lives = self.lives
        twin.facing = self.facing
        twin.moving = self.moving
        twin.keys = self.keys
        twin.giant = self.giant
        twin.leaning = self.leaning
        twin.held = self.held
        twin.safe_until = self.safe_until
        twin.fire_ready = self.fire_ready
        twin.cloaked_until = self.cloaked_until
        twin.cloak_ready = self.cloak_ready
        return twin

    def state(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.__slots__)
