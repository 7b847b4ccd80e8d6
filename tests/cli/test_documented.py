import re

import typer

from game.cli.dispatch import app_for
from tests.support.places import REPOSITORY


def long_options(command):
    yield from (name for parameter in command.params for name in parameter.opts if name.startswith("--"))
    for inner in getattr(command, "commands", {}).values():
        yield from long_options(inner)


def test_the_page_of_commands_names_every_command_and_option():
    page = (REPOSITORY / "docs" / "commands.md").read_text(encoding="utf-8")
    everything = typer.main.get_command(app_for("--help"))
    assert [name for name in everything.commands if f"`{name}" not in page] == []
    assert set(long_options(everything)) - set(re.findall(r"--[a-z-]+", page)) == set()
