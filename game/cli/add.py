"""`mazewick add`: adds a level to a pack."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import say
from game.errors import quoted
from game.levels.authoring.adding import add_level

_NAME = "A new level's title, or a map in the pack's folder. Without it, the level is numbered."


def command(
    folder: Annotated[Path, typer.Argument(metavar="PACK", help="A pack's folder.")],
    name: Annotated[str | None, typer.Argument(metavar="NAME", help=_NAME)] = None,
    bonus: Annotated[bool, typer.Option("--bonus", help="Make it a bonus level, which a secret exit unlocks.")] = False,
) -> None:
    """Add an empty walled level to a pack, or list a map that is in its folder."""
    pack, level, is_new, has_new_place = add_level(folder, name, bonus)
    place = f"bonus level {len(pack.bonus_levels)}" if bonus else f"level {len(pack.levels)}"
    say(f"Listed {quoted(level.title)} as {place}, with the id {quoted(level.id)}.")
    if has_new_place:
        say(f"It has a place and a road in {pack.map}. Move them as you like.")
    if is_new:
        say(f"Open {level.path} in Tiled.")
