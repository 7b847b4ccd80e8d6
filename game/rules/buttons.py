"""The one input value of a tick."""

from typing import NamedTuple


class Buttons(NamedTuple):
    """What is held. `bomb`, `fire` and `cloak` act when they go from released to held."""

    up: bool = False
    down: bool = False
    left: bool = False
    right: bool = False
    bomb: bool = False
    fire: int | None = None  # whole degrees as seen on screen: 0 right, 90 up
    cloak: bool = False


IDLE = Buttons()
