"""The hero's state."""

from __future__ import annotations

from typing import Final

from game.rules.geometry import Step

MOST_LIVES: Final = 5
SAFE_TICKS: Final = 96
MASTER_KEY: Final = "gold"  # It opens exits too, and is never spent.
# These count for the state only when they are set, so that a level that never uses them keeps its hash.
_WHEN_SET: Final = ("heading", "items", "powers")


class Hero:
    __slots__ = (
        "cell",
        "cloak_ready",
        "cloaked_until",
        "facing",
        "fire_ready",
        "giant",
        "heading",
        "held",
        "items",
        "keys",
        "leaning",
        "lives",
        "moving",
        "powers",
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
        self.heading: Step | None = None  # the way that he came onto a floor that steers, until he stops
        self.keys: tuple[str, ...] = ()  # colours, sorted
        self.items: tuple[str, ...] = ()  # sorted, each as often as he has taken it
        self.powers: tuple[str, ...] = ()  # those that he has picked up, sorted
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
        twin.heading = self.heading
        twin.keys = self.keys
        twin.items = self.items
        twin.powers = self.powers
        twin.giant = self.giant
        twin.leaning = self.leaning
        twin.held = self.held
        twin.safe_until = self.safe_until
        twin.fire_ready = self.fire_ready
        twin.cloaked_until = self.cloaked_until
        twin.cloak_ready = self.cloak_ready
        return twin

    def state(self) -> tuple[object, ...]:
        state = tuple(getattr(self, name) for name in self.__slots__ if name not in _WHEN_SET)
        return state + tuple((name, getattr(self, name)) for name in _WHEN_SET if getattr(self, name))
