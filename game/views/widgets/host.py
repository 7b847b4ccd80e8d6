"""What a widget may ask of the running game."""

from contextlib import AbstractContextManager
from typing import Any, Protocol

import arcade

from game.views.blitter import Blitter
from game.views.input.controls import Controls


class Host(Protocol):
    window: arcade.Window
    blitter: Blitter
    controls: Controls

    @property
    def scale(self) -> int: ...

    @property
    def text_size(self) -> float: ...

    def guard(self) -> AbstractContextManager[None]: ...

    def open_keyboard(self, field: Any) -> None:
        """Lets a pad fill that `TextField`."""
