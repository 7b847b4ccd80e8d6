"""The settings that are one row each, by page."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.storage.settings import GAME_SPEEDS, VOLUMES, ZOOMS
from game.views.box import Box
from game.views.widgets import Button, Choice, Slider, Toggle

Row = Callable[[Box, str, Any, Callable[[Any], object]], Button]


class Setting(NamedTuple):
    field: str  # of `Settings`
    text: str
    help: str
    row: Row = Toggle


def _choice(names: dict[Any, str], box: Box, text: str, value: object, on_change: Callable[[Any], object]) -> Button:
    return Choice(box, text, names, value, on_change)


def _slider(values: range, box: Box, text: str, value: int, on_change: Callable[[int], object]) -> Button:
    return Slider(box, text, values, value, on_change)


_ZOOM = partial(_choice, {None: "Auto"} | {zoom: f"{zoom}x" for zoom in ZOOMS})
_TEXT_SIZE = partial(_choice, {"normal": "Normal", "large": "Large"})
_VOLUME = partial(_slider, VOLUMES)
_ASSIST = "An assisted win counts, but earns no time and no medal."

OPTIONS = {
    "Display": (
        Setting("full_screen", "Full screen", "F11 switches it on any screen."),
        Setting("zoom", "Zoom", "How large a level is drawn. Auto suits the window.", _ZOOM),
        Setting("text_size", "Text size", "For menus, signs and notices.", _TEXT_SIZE),
        Setting("shake", "Screen shake", "The picture jolts at blasts and hits."),
        Setting("flashing", "Flashing", "Off keeps hits, fuses and torchlight steady."),
    ),
    "Sound": (
        Setting("music_volume", "Music", "Each place has its own tune.", _VOLUME),
        Setting("effects_volume", "Effects", "Nothing is told by sound alone.", _VOLUME),
        Setting("rumble", "Pad rumble", "The pad shakes at blasts and hits, if it can."),
    ),
    "Play": (
        Setting("ghost", "Ghost", "Your best run plays beside you."),
        Setting("game_speed", "Game speed", _ASSIST, partial(_slider, GAME_SPEEDS)),
        Setting("no_time_limit", "No time limit", _ASSIST),
        Setting("endless_lives", "Endless lives", _ASSIST),
    ),
}
