"""Runs a command line. It imports only the command that was asked for, so that each starts quickly."""

from __future__ import annotations

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.output import warn
from game.errors import MazewickError
from game.files import explain

if TYPE_CHECKING:
    import typer

PROFILE_VARIABLE = "MAZEWICK_PROFILE"
_COMMANDS = (
    *("menu", "play", "replay", "inspect", "simulate", "check", "review", "hint", "render", "timedemo"),
    *("new", "add", "convert", "pack", "creatures", "server-setup", "sync"),
)
_HELP = "Mazewick, a maze adventure. With no command it opens the main menu. --profile NAME picks a player."


def dispatch() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start a thread a core, which nothing here uses.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A narrow code page must not turn a title into a crash.
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = _lift_profile(sys.argv[1:]) or ["menu"]
        match arguments:
            case ["inspect", path, *flags] if flags in ([], ["--json"]) and not _needs_reading(path):
                _inspect(path, as_json=bool(flags))
            case _:
                app_for(arguments[0])(arguments, prog_name="mazewick")
    except MazewickError as error:
        for mistake in error.args:
            warn(f"mazewick: {mistake}")
        sys.exit(2)
    except OSError as error:
        warn(f"mazewick: {explain(error)}")
        sys.exit(2)


def _needs_reading(word: str) -> bool:
    """An option, or what Typer expands on Windows, whose shell does not."""
    return word.startswith(("-", "~")) or any(mark in word for mark in "*?[%$")


def _inspect(path: str, as_json: bool) -> None:
    """Scripts make this call for map after map, and Typer takes longer to load than a map to read."""
    gc.disable()  # Nothing that is loaded here becomes garbage.
    from game.cli.inspecting import show

    gc.freeze()
    gc.enable()
    show(Path(path), as_json, profile=os.environ.get(PROFILE_VARIABLE) or None)


def _lift_profile(arguments: list[str]) -> list[str]:
    """`--profile` may stand before or after any command, so it travels in the environment."""
    kept = []
    words = iter(arguments)
    for word in words:
        if word == "--":
            kept += [word, *words]
        elif word == "--profile" or word.startswith("--profile="):
            name = word.partition("=")[2] if "=" in word else next(words, "")
            if not name.strip():
                raise MazewickError("--profile needs a name, as in --profile Ada.")
            os.environ[PROFILE_VARIABLE] = name
        else:
            kept.append(word)
    return kept


def app_for(first_word: str) -> typer.Typer:
    import typer

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help=_HELP, context_settings={"help_option_names": ["-h", "--help"]})(lambda: None)
    for name in (first_word,) if first_word in _COMMANDS else _COMMANDS:
        module = import_module(f"game.cli.{name.replace('-', '_')}")
        if hasattr(module, "command"):
            app.command(name)(module.command)
        else:
            app.add_typer(module.app, name=name)
    return app
