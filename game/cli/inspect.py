"""`mazewick inspect`: what the game read from a map, a maze or a pack."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.inspecting import show
from game.cli.options import DialectOption, JsonOption, LevelOption, ProfileOption


def command(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A map, a maze or a pack.")],
    as_json: JsonOption = False,
    level_id: LevelOption = None,
    dialect: DialectOption = None,
    profile: ProfileOption = None,
) -> None:
    """Show what the game reads from a map or a maze, or a pack's levels as the player has them."""
    show(path, as_json, level_id, dialect, profile)
