"""What a program can see of the game from outside: names, arguments, flags, and the keys of JSON."""

import dataclasses
import inspect
import json
import re
from enum import Enum
from importlib import import_module

from tests.release.sample import STORY
from tests.support.command import mazewick

MODULES = (
    *("game.rules", "game.rules.battle", "game.rules.progress"),
    *("game.levels", "game.levels.tiled", "game.storage.pokeapi"),
)
COMMANDS = (
    *("menu", "play", "replay", "inspect", "simulate", "check", "render", "timedemo"),
    *("new", "convert", "pack", "creatures import", "creatures list", "server-setup", "sync"),
)
_PLAIN = (bool, int, float, str, type(None))


def offered(module_name):
    module = import_module(module_name)
    return {name: _described(getattr(module, name)) for name in module.__all__}


def _described(value):
    if inspect.isclass(value):
        members = {name: _member(value, name) for name in _member_names(value)}
        return {"members": members} | ({} if issubclass(value, Enum) else _called(value))
    if inspect.isfunction(value):
        return _called(value)
    return {"value": repr(value)} if isinstance(value, (*_PLAIN, tuple)) else {}


def _member_names(cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("game.")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    if not dataclasses.is_dataclass(cls):
        for base in ours:
            if code := getattr(vars(base).get("__init__"), "__code__", None):
                names.update(re.findall(r"self\.(\w+)(?:: [^=]+)? = ", inspect.getsource(code)))
    if issubclass(cls, Enum):
        names.update(cls.__members__)
    return sorted(name for name in names if not name.startswith("_"))


def _member(cls, name):
    value = getattr(cls, name, None)
    if isinstance(value, Enum) and issubclass(cls, Enum):
        return {"value": repr(value.value)}
    return _called(value) if inspect.isfunction(value) or inspect.ismethod(value) else {}


def _called(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # An exception takes anything.
        return {}
    return {"arguments": [[p.name, p.kind.name, _default(p)] for p in parameters]}


def _default(parameter):
    if parameter.default is parameter.empty:
        return "" if parameter.kind.name.startswith("VAR_") else "required"
    return repr(parameter.default) if type(parameter.default) in _PLAIN else "optional"


def broken_calls(old, new):
    """The ways in which a call that fitted the `old` arguments would not fit the `new`."""
    now = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in now:
            yield f"{name} is gone"
        elif kind != "KEYWORD_ONLY" and now[name][:2] != (place, kind):
            yield f"{name} has moved"
        elif default != "required" and now[name][2] == "required":
            yield f"{name} is now required"
    known = {name for name, _, _ in old}
    yield from (f"{name} is new and required" for name in now if name not in known and now[name][2] == "required")


def usage(command, run):
    """The flags in a command's help, each with whether it takes a value, and its positional arguments."""
    text = run(*command.split(), "--help")
    flags = {}
    for names, value in re.findall(r"^  (-[\w-]+(?:(?:, | / )-[\w-]+)*)( [^ ]+)?", text, re.MULTILINE):
        flags |= dict.fromkeys(re.findall(r"-[\w-]+", names), bool(value))
    arguments = " ".join(text.split("\n\n")[0].split()).partition("[OPTIONS]")[2].split()
    return {"flags": flags, "required": sum(not word.startswith("[") for word in arguments), "most": len(arguments)}


def json_of(name, folder):
    """What one of the commands that print JSON says of the frozen story."""
    inputs = folder / "walk.txt"
    inputs.write_text("24 right\n12 up\n")
    maze = folder / "maze.properties"
    maze.write_text("0,0=1\n1,0=5\n2,0=2\n")
    calls = {
        "inspect map": ("inspect", STORY, "--level", "no-luggage"),
        "inspect pack": ("inspect", STORY),
        "simulate": ("simulate", STORY, inputs, "--level", "no-luggage"),
        "check": ("check", maze, "--proofs", folder),
        "creatures list": ("creatures", "list"),
        "timedemo": ("timedemo", maze, inputs),
    }
    return json.loads(mazewick(*calls[name], "--json").stdout)


def key_paths(value, path=""):
    """Each key in a JSON value, as a path with the type at its end."""
    if isinstance(value, dict):
        return {found for key, item in value.items() for found in key_paths(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path}: list"} | {found for item in value for found in key_paths(item, f"{path}[]")}
    return {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}
