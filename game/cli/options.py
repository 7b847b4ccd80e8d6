"""Options that several commands share."""

from typing import Annotated

import typer

from game.cli.dispatch import PROFILE_VARIABLE
from game.levels import Dialect

ProfileOption = Annotated[
    str | None, typer.Option("--profile", envvar=PROFILE_VARIABLE, metavar="NAME", help="The player.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
LevelOption = Annotated[str | None, typer.Option("--level", metavar="ID", help="A level of the pack.")]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N", help="The seed for everything random.")]
DialectOption = Annotated[
    Dialect | None, typer.Option("--dialect", case_sensitive=False, help="How to read a .properties maze.")
]
