"""Prints text as text: nothing from a map, pack or player can drive the terminal or forge a line."""

import json
import sys
from collections.abc import Iterable

from game.errors import one_line
from game.rules.level import Problem


def say(text: str) -> None:
    print(one_line(text))


def warn(text: str) -> None:
    print(one_line(text), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        say(f"  {problem.severity}: {problem.message}")
