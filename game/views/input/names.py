"""Inputs in the words that players use for them."""

import re

from game.storage.bindings import Action
from game.views.input.controls import Controls
from game.views.input.layout import layout

_WORDS = {
    "ESCAPE": "Esc",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "LSHIFT": "Left Shift",
    "RSHIFT": "Right Shift",
    "LCTRL": "Left Ctrl",
    "RCTRL": "Right Ctrl",
    "LALT": "Left Alt",
    "RALT": "Right Alt",
    "MOUSE_LEFT": "Left click",
    "MOUSE_MIDDLE": "Middle click",
    "MOUSE_RIGHT": "Right click",
    "PAD_UP": "D-pad up",
    "PAD_DOWN": "D-pad down",
    "PAD_LEFT": "D-pad left",
    "PAD_RIGHT": "D-pad right",
    "PAD_LEFTSHOULDER": "LB",
    "PAD_RIGHTSHOULDER": "RB",
    "PAD_LEFTTRIGGER": "LT",
    "PAD_RIGHTTRIGGER": "RT",
    "PAD_LEFTSTICK": "L3",
    "PAD_RIGHTSTICK": "R3",
}
_WALKING = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
_CLUSTERS: dict[tuple[str, ...], str] = {
    ("UP", "LEFT", "DOWN", "RIGHT"): "the arrow keys",
    ("PAD_UP", "PAD_LEFT", "PAD_DOWN", "PAD_RIGHT"): "the D-pad",
    ("PAD_STICK_UP", "PAD_STICK_LEFT", "PAD_STICK_DOWN", "PAD_STICK_RIGHT"): "the left stick",
}
_PLACEHOLDER = re.compile(r"\{(move|" + "|".join(Action) + r")\}", re.IGNORECASE | re.ASCII)


def spoken(name: str) -> str:
    """`MOUSE_LEFT` as `Left click`, and a typing key as what is printed on it."""
    return _WORDS.get(name) or layout.label(name) or name.removeprefix("PAD_").replace("_", " ").capitalize()


def walking_inputs(controls: Controls) -> str:
    names = tuple(controls.input_for(action) for action in _WALKING)
    joint = "" if all(spoken(name).isalpha() and len(spoken(name)) == 1 for name in names) else "/"
    return _CLUSTERS.get(names) or joint.join(map(spoken, names))


def with_bindings(text: str, controls: Controls) -> str:
    """Replaces `{move}`, `{bomb}` and the like in a designer's text. Any other braces stay as they are."""

    def binding(match: re.Match[str]) -> str:
        word = match[1].lower()
        return walking_inputs(controls) if word == "move" else spoken(controls.input_for(Action(word)))

    return _PLACEHOLDER.sub(binding, text)
