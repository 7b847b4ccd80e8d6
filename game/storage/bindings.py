"""Which keys and pad buttons do what, and the rebinding that can never lock a player out.

A key is named as pyglet names it (`W`, `SPACE`), a mouse button `MOUSE_LEFT`, a pad button `PAD_A`.
A typing key of the defaults, and one written as `KEY_W`, is the key in that place of a US keyboard. Any other is the
key that types that letter, which is how release 1.0 stored what a player chose.
The menus' keys are not bindings: they never change.
"""

from collections.abc import Callable, Container, Mapping
from enum import StrEnum

from game.errors import MazewickError


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    BOMB = "bomb"
    FIRE = "fire"
    CLOAK = "cloak"
    REWIND = "rewind"
    MAP = "map"
    RETRY = "retry"
    HINT = "hint"


Bindings = Mapping[Action, tuple[str, ...]]

PAUSE_INPUTS = ("ESCAPE", "PAD_START")
FULL_SCREEN_KEY = "F11"
RESERVED = (*PAUSE_INPUTS, FULL_SCREEN_KEY)
_PLACE = "KEY_"

DEFAULT_KEYS: Bindings = {
    Action.UP: ("W", "UP"),
    Action.DOWN: ("S", "DOWN"),
    Action.LEFT: ("A", "LEFT"),
    Action.RIGHT: ("D", "RIGHT"),
    Action.BOMB: ("SPACE", "P"),
    Action.FIRE: ("MOUSE_LEFT", "F"),
    Action.CLOAK: ("MOUSE_RIGHT", "C"),
    Action.REWIND: ("Z",),
    Action.MAP: ("M", "TAB"),
    Action.RETRY: ("R",),
    Action.HINT: ("H",),
}
DEFAULT_PAD: Bindings = {
    Action.UP: ("PAD_STICK_UP", "PAD_UP"),
    Action.DOWN: ("PAD_STICK_DOWN", "PAD_DOWN"),
    Action.LEFT: ("PAD_STICK_LEFT", "PAD_LEFT"),
    Action.RIGHT: ("PAD_STICK_RIGHT", "PAD_RIGHT"),
    Action.BOMB: ("PAD_A",),
    Action.FIRE: ("PAD_RIGHTTRIGGER", "PAD_X"),
    Action.CLOAK: ("PAD_LEFTTRIGGER", "PAD_B"),
    Action.REWIND: ("PAD_LEFTSHOULDER",),
    Action.MAP: ("PAD_BACK", "PAD_RIGHTSHOULDER"),
    Action.RETRY: ("PAD_Y",),
    Action.HINT: ("PAD_RIGHTSTICK",),
}
# For settings from before there were hints, whose player may have given the default another use.
_SPARE_KEYS = ("H", *(f"F{number}" for number in range(2, 11)))  # F1 is the designer's overlay.
_SPARE_PAD = ("PAD_RIGHTSTICK", "PAD_LEFTSTICK", *(name for names in DEFAULT_PAD.values() for name in names))


def is_pad(name: str) -> bool:
    return name.startswith("PAD_")


def is_playable(bindings: Bindings) -> bool:
    """Whether every action has an input of its own. A hint needs none, as the pause menu has it too."""
    names = [name for bound in bindings.values() for name in bound]
    distinct = len(set(names)) == len(names) and not set(names) & set(RESERVED)
    return distinct and all(bindings.get(action) for action in Action if action is not Action.HINT)


def with_hint(stored: Bindings, *, for_pad: bool) -> dict[Action, tuple[str, ...]]:
    """Gives the hint an input that is free, if it has none and there is one."""
    taken = {name for names in stored.values() for name in names}
    free = tuple(name for name in (_SPARE_PAD if for_pad else _SPARE_KEYS) if name not in taken)
    return {**stored, Action.HINT: stored.get(Action.HINT) or free[:1]}


def by_place(stored: Bindings, place_of: Callable[[str], str]) -> Bindings:
    """Stored keys, each as its place. `place_of` finds a letter on the player's keyboard."""

    def read(defaults_stay: bool) -> Bindings:
        return {
            action: tuple(
                name.removeprefix(_PLACE)
                if name.startswith(_PLACE) or (defaults_stay and name in DEFAULT_KEYS[action])
                else place_of(name)
                for name in names
            )
            for action, names in stored.items()
        }

    # Where a chosen letter lies in a default's place, all go by their letters, as when the player chose it.
    return next(filter(is_playable, (read(True), read(False))), read(True))


def as_stored(keys: Bindings, places: Container[str]) -> dict[Action, tuple[str, ...]]:
    """The reverse of `by_place`."""
    return {
        action: tuple(_PLACE + name if name in places and name not in DEFAULT_KEYS[action] else name for name in names)
        for action, names in keys.items()
    }


def unbind(bindings: Bindings, action: Action, slot: int) -> dict[Action, tuple[str, ...]]:
    if not (left := (*bindings[action][:slot], *bindings[action][slot + 1 :])):
        raise MazewickError(f"That is the only way to use '{action}', so it stays.")
    return {**bindings, action: left}


def rebind(bindings: Bindings, action: Action, slot: int, name: str) -> dict[Action, tuple[str, ...]]:
    """Puts `name` in one of an action's slots. An action that had it gets the slot's old input in exchange."""
    if name in RESERVED:
        raise MazewickError("That one is kept for the menus. Choose another.")
    replaced = bindings[action][slot : slot + 1]
    if name in bindings[action] and not replaced:
        return dict(bindings)
    changed = {
        other: tuple(new for old in bound for new in (replaced if old == name else (old,)))
        for other, bound in bindings.items()
    }
    changed[action] = (*changed[action][:slot], name, *changed[action][slot + 1 :])
    for other, bound in changed.items():
        if bindings[other] and not bound:
            raise MazewickError(f"That is the only way to use '{other}'. Give '{other}' another one first.")
    return changed
