"""The rules: pure, deterministic and cheap to copy. `__all__` is the API that is offered to other programs."""

from game.rules import things  # noqa: F401 - loading them registers them
from game.rules.buttons import Buttons
from game.rules.events import Event, EventKind
from game.rules.inputs import each_tick, parse_inputs
from game.rules.level import Level
from game.rules.replay import Replay, format_replay, parse_replay, play_back
from game.rules.run import Run
from game.rules.step import step
from game.rules.world import World

__all__ = [
    "Buttons",
    "Event",
    "EventKind",
    "Level",
    "Replay",
    "Run",
    "World",
    "each_tick",
    "format_replay",
    "parse_inputs",
    "parse_replay",
    "play_back",
    "step",
]
