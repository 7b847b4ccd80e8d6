"""`mazewick new`: starts a pack and its Tiled project."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import say
from game.levels.authoring.project import COMMANDS
from game.levels.authoring.starter import new_project


def command(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Start a pack: a Tiled project with tilesets, templates, a level and a bonus level."""
    pack = new_project(folder)
    say(f'Made the pack "{pack.title}" in {folder}.')
    say(f"Open {folder / pack.folder.name}.tiled-project in Tiled.")
    say("Shortcuts there:")
    for name, shortcut, _ in COMMANDS:
        say(f"  {shortcut:<10}{name}")
