"""Prints text as text: nothing from a map, pack or player can drive the terminal or forge a line."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.errors import one_line

if TYPE_CHECKING:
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
