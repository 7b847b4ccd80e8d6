"""This computer's settings, shared by its players. A value that cannot be used gives its default and a notice."""

import contextlib
import json
from itertools import chain, combinations
from typing import Annotated, Literal

import msgspec

from game import folders
from game.errors import quoted
from game.files import reason, unused_path, write_atomically
from game.storage.bindings import DEFAULT_KEYS, DEFAULT_PAD, Action, is_pad, is_playable
from game.storage.documents import DamagedError, NewerVersionError, encode, read_json, shaped

SETTINGS_VERSION = 1
VOLUMES = range(0, 101, 10)
GAME_SPEEDS = range(50, 101, 10)
ZOOMS = range(1, 9)

_Volume = Annotated[int, msgspec.Meta(ge=VOLUMES[0], le=VOLUMES[-1])]
_MOST_BAD_BINDINGS = 3  # With more, the whole table is reset.
_IN_WORDS = {"keys": "the keyboard and mouse", "pad": "the gamepad", "shake": "screen shake", "ghost": "the ghost"}


class Settings(msgspec.Struct, frozen=True):
    version: int = SETTINGS_VERSION
    keys: dict[Action, tuple[str, ...]] = msgspec.field(default_factory=lambda: dict(DEFAULT_KEYS))
    pad: dict[Action, tuple[str, ...]] = msgspec.field(default_factory=lambda: dict(DEFAULT_PAD))
    music_volume: _Volume = 60
    effects_volume: _Volume = 80
    full_screen: bool = False
    zoom: Annotated[int, msgspec.Meta(ge=ZOOMS[0], le=ZOOMS[-1])] | None = None  # None follows the window's size.
    text_size: Literal["normal", "large"] = "normal"
    shake: bool = True
    flashing: bool = True
    rumble: bool = True
    ghost: bool = True
    game_speed: Annotated[int, msgspec.Meta(ge=GAME_SPEEDS[0], le=GAME_SPEEDS[-1])] = 100  # per cent
    no_time_limit: bool = False
    endless_lives: bool = False
    recent_files: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for table, for_pad in ((self.keys, False), (self.pad, True)):
            if not is_playable(table) or any(is_pad(name) != for_pad for names in table.values() for name in names):
                raise ValueError("every action needs a key and a pad button of its own")


def _fits(name: str, value: object) -> bool:
    try:
        # Not strict, so that a number typed as "20" or 20.0 counts.
        msgspec.convert({name: value}, Settings, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def _mended_bindings(name: str, stored: object) -> tuple[dict[Action, object], list[Action]] | None:
    """A table with as few actions as will do back at their defaults, and which those are."""
    if name not in ("keys", "pad") or not isinstance(stored, dict):
        return None
    defaults = getattr(Settings(), name)
    given = [action for action in Action if action in stored]
    for dropped in chain.from_iterable(combinations(given, count) for count in range(_MOST_BAD_BINDINGS + 1)):
        kept = {action: stored[action] for action in given if action not in dropped}
        reset: list[Action] = [action for action in Action if action not in kept and action is not Action.HINT]
        if _fits(name, table := kept | {action: defaults[action] for action in reset}):
            return table, reset
    return None


def _usable(stored: dict[str, object]) -> tuple[Settings, list[str]]:
    """The settings without their bad values, and a sentence about each of those."""
    good, complaints = {}, []
    for name, value in stored.items():
        typed = value.strip() if isinstance(value, str) else value
        setting = _IN_WORDS.get(name, name.replace("_", " "))
        if _fits(name, typed):
            good[name] = typed
        elif mended := _mended_bindings(name, value):
            good[name], reset = mended
            what = f"{', '.join(reset)} went back to the default" if reset else "a binding was left out"
            complaints.append(f"On {setting}, {what}.")
        else:
            shown = value if isinstance(value, str) else json.dumps(value)
            was = "" if isinstance(value, dict | list) else f" It cannot be {quoted(shown)}."
            complaints.append(f"The setting for {setting} is back at its default.{was}")
    return msgspec.convert(good, Settings, strict=False), complaints


class SettingsFile:
    """Neither method raises: each returns what the player should be told, if anything."""

    def __init__(self) -> None:
        self.path = folders.home() / "settings.json"
        self._is_newer = False

    def read(self) -> tuple[Settings, str | None]:
        try:
            stored = shaped(read_json(self.path), dict[str, object])
            if isinstance(version := stored.pop("version", None), int) and version > SETTINGS_VERSION:
                raise NewerVersionError("it is from a newer version of Mazewick")
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), None
        except OSError as error:
            return Settings(), f"{self.path} could not be read: {reason(error)}. The default settings are in use."
        except NewerVersionError as error:
            self._is_newer = True
            return Settings(), f"{self.path} is left untouched: {error}. The default settings are in use."
        except DamagedError as error:
            notice = f"The settings file was damaged: {error}. The default settings are in use."
            return Settings(), notice + self._set_aside()
        settings, complaints = _usable(stored)
        if not complaints:
            return settings, None
        kept = self._set_aside(leaving=settings)
        return settings, f"{' '.join(complaints)} The other settings are as you left them.{kept}"

    def _set_aside(self, leaving: Settings | None = None) -> str:
        with contextlib.suppress(OSError):
            aside = unused_path(self.path.parent, "settings-damaged", ".json")
            if leaving:
                write_atomically(aside, self.path.read_bytes())
                self.write(leaving)
            else:
                self.path.rename(aside)
            return f" The old file is kept as {aside}."
        return ""

    def write(self, settings: Settings) -> str | None:
        if self._is_newer:
            return f"Settings last only until you quit: {self.path} is from a newer version of Mazewick."
        try:
            write_atomically(self.path, encode(settings, indent=1))
        except OSError as error:
            return f"Settings cannot be saved in {self.path.parent}: {reason(error)}. They last until you quit."
        return None
