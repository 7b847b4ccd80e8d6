"""Runs a command line. It imports only the command that was asked for, so that each starts quickly."""

import io
import os
import sys
from importlib import import_module

import typer

from game.cli.options import PROFILE_VARIABLE
from game.cli.output import warn
from game.errors import MazewickError
from game.files import explain

_COMMANDS = (
    *("menu", "play", "replay", "inspect", "simulate", "check", "render", "timedemo"),
    *("new", "convert", "pack", "creatures", "server-setup", "sync"),
)
_HELP = "Mazewick, a maze adventure. With no command it opens the main menu. --profile NAME picks a player."


def dispatch() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A narrow code page must not turn a title into a crash.
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = _lift_profile(sys.argv[1:]) or ["menu"]
        app_for(arguments[0])(arguments, prog_name="mazewick")
    except MazewickError as error:
        for mistake in error.args:
            warn(f"mazewick: {mistake}")
        sys.exit(2)
    except OSError as error:
        warn(f"mazewick: {explain(error)}")
        sys.exit(2)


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
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help=_HELP, context_settings={"help_option_names": ["-h", "--help"]})(lambda: None)
    for name in (first_word,) if first_word in _COMMANDS else _COMMANDS:
        module = import_module(f"game.cli.{name.replace('-', '_')}")
        if hasattr(module, "command"):
            app.command(name)(module.command)
        else:
            app.add_typer(module.app, name=name)
    return app
