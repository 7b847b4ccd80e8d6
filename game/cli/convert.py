"""`mazewick convert`: makes a maze editable."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption
from game.cli.output import say, say_problems
from game.levels.authoring.conversion import convert_maze


def command(
    maze: Annotated[Path, typer.Argument(metavar="MAZE", help="A .properties file.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="MAP.tmx", help="The map to write.")],
    dialect: DialectOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a map even if it has been edited.")] = False,
) -> None:
    """Write a maze as a Tiled map that plays the same, with its tilesets beside it."""
    level = convert_maze(maze, output, dialect, force=force)
    say(f"Wrote {output} ({level.width} x {level.height}). Keep it together with the tilesets beside it.")
    say_problems(level.problems)
