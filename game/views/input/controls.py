"""What is held right now, and what it means in play and in the menus."""

from enum import StrEnum

from pyglet.math import Vec2
from pyglet.window import key, mouse

from game.stage.system.keyboard import SYMBOLS
from game.storage.bindings import PAUSE_INPUTS, Action, by_place, is_pad, with_hint
from game.storage.settings import Settings
from game.views.input.layout import layout


class Command(StrEnum):
    """What a menu can be told. These inputs are fixed, so no rebinding locks a player out."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    PREVIOUS = "previous"
    NEXT = "next"
    TAB = "tab"
    WATCH = "watch"
    HINT = "hint"
    CLEAR = "clear"
    PARENT = "parent"


COMMAND_INPUTS = {
    Command.UP: ("UP", "W", "PAD_UP", "PAD_STICK_UP"),
    Command.DOWN: ("DOWN", "S", "PAD_DOWN", "PAD_STICK_DOWN"),
    Command.LEFT: ("LEFT", "A", "PAD_LEFT", "PAD_STICK_LEFT"),
    Command.RIGHT: ("RIGHT", "D", "PAD_RIGHT", "PAD_STICK_RIGHT"),
    Command.CONFIRM: ("ENTER", "NUM_ENTER", "SPACE", "PAD_A"),
    Command.BACK: ("ESCAPE", "PAD_B"),
    Command.PREVIOUS: ("PAGEUP", "PAD_LEFTSHOULDER"),
    Command.NEXT: ("PAGEDOWN", "PAD_RIGHTSHOULDER"),
    Command.TAB: ("TAB",),
}
COMMANDS = {name: command for command, names in COMMAND_INPUTS.items() for name in names}
# Each is read by one screen.
SHORTCUT_INPUTS = {
    Command.WATCH: ("V", "PAD_X"),
    Command.HINT: ("H", "PAD_Y"),
    Command.CLEAR: ("DELETE", "BACKSPACE", "PAD_X"),
    Command.PARENT: ("BACKSPACE", "PAD_Y"),
}
DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}

_MOUSE_NAMES = {mouse.LEFT: "MOUSE_LEFT", mouse.MIDDLE: "MOUSE_MIDDLE", mouse.RIGHT: "MOUSE_RIGHT"}
# pyglet gives some keys a second name.
_KEY_NAMES = {
    **{getattr(key, name): name for name in ("ENTER", "UP", "DOWN", "LEFT", "RIGHT", "PAGEUP", "PAGEDOWN")},
    **{getattr(key, name): name for name in ("BACKSPACE", "DELETE", "HOME", "END")},
    **{symbol: place for place, symbol in SYMBOLS.items()},
}
_TYPING_KEYS = {*SYMBOLS, "SPACE", "BACKSPACE"}
_CTRL, _ALT, _COMMAND = {"LCTRL", "RCTRL"}, {"LALT", "RALT"}, {"LCOMMAND", "RCOMMAND"}
_MODIFIERS = {*_CTRL, *_ALT, *_COMMAND, "LSHIFT", "RSHIFT", "LOPTION", "ROPTION"}


def key_name(symbol: int) -> str:
    return _KEY_NAMES.get(symbol) or key.symbol_string(symbol).lstrip("_")


def mouse_name(button: int) -> str:
    return _MOUSE_NAMES.get(button, f"MOUSE_{button}")


def _is_key(name: str) -> bool:
    return not is_pad(name) and not name.startswith("MOUSE_")


class Controls:
    def __init__(self, settings: Settings) -> None:
        self.held: set[str] = set()
        self._stale: set[str] = set()  # still down, but pressed on an earlier screen
        self.using_pad = False
        self.pointer = (0.0, 0.0)  # in window pixels, y up
        self.aim_stick = Vec2()
        self._wheel = 0.0
        self.bind(settings)

    def bind(self, settings: Settings) -> None:
        """Call it again when the layout changes."""
        self.keys = with_hint(by_place(settings.keys, layout.place_of), for_pad=False)
        self.pad = with_hint(settings.pad, for_pad=True)
        self._actions = {
            name: action for table in (self.keys, self.pad) for action, names in table.items() for name in names
        }

    def press(self, name: str) -> None:
        self.held.add(name)
        self.using_pad = is_pad(name)

    def release(self, name: str) -> None:
        gone = {name}
        if name in _COMMAND:  # macOS reports no key going up while Command is down.
            gone |= {other for other in self.held | self._stale if _is_key(other)} - _MODIFIERS
        self.held -= gone
        self._stale -= gone

    def notches(self, turn: float) -> int:
        """The whole notches that a turn of the wheel completes. A trackpad sends fractions of one."""
        self._wheel = turn + (self._wheel if self._wheel * turn >= 0 else 0)
        whole = int(round(self._wheel, 6))
        self._wheel -= whole
        return whole

    def let_go(self, *, for_good: bool = False) -> None:
        """Ignores what is held until it is pressed again. `for_good`: its release will never be reported."""
        self._stale = set() if for_good else self._stale | self.held
        self.held = set()

    @property
    def is_echo(self) -> bool:
        """Whether typed text can only come from a key that an earlier screen has already used."""
        return not self.held and bool(self._stale & _TYPING_KEYS)

    def is_shortcut(self, name: str, letter: str) -> bool:
        """Whether that press is Ctrl or Command with the key that has this letter, wherever it lies."""
        down = self.held | self._stale
        # Windows sends AltGr, which types, as Ctrl and Alt.
        return bool(down & (_CTRL | _COMMAND)) and not down & _ALT and name == layout.place_of(letter)

    def action_of(self, name: str) -> Action | None:
        return self._actions.get(name)

    def held_actions(self) -> set[Action]:
        return {self._actions[name] for name in self.held if name in self._actions}

    def input_for(self, meaning: Action | Command) -> str:
        """The input to show in a prompt: the first one on the device last used."""
        if isinstance(meaning, Command):
            names = (COMMAND_INPUTS | SHORTCUT_INPUTS)[meaning]
            return next((name for name in names if is_pad(name) == self.using_pad), names[0])
        table = self.pad if self.using_pad else self.keys
        return (table[meaning] or (PAUSE_INPUTS[self.using_pad],))[0]  # With no input, a hint is in the pause menu.
