"""Hints in a player's words: no numbers of cells, and nothing that is still a secret."""

import re

from game.prover.hints.goals import Goal
from game.rules import World
from game.rules.geometry import Cell
from game.rules.traits import Lock
from game.session.hearing import Hides
from game.session.watch.placing import cell_named

_PHRASES = {
    "take": "Fetch {}",
    "open": "Open {}",
    "break": "Break {}",
    "pull": "Pull {}",
    "light": "Light {}",
    "step": "Step on the marked spot",
    "push": "Push {}",
    "enter": "Step into {}",
    "defeat": "Attack {}",
    "search": "There is more here than meets the eye",
    "leave": "Make for the exit",
}
_CELL = re.compile(r"(-?\d+),(-?\d+)")
_PLACES = re.compile(rf"(,? as at|,? at| from) {_CELL.pattern}( and {_CELL.pattern})*")
_NO_WAY = "No way to the exit is left."
_LONGEST_NAME = 24


def goal_in_words(world: World, goal: Goal) -> str:
    piece = world.board.pieces[goal.piece] if goal.piece >= 0 else None
    name = f"the {goal.kind.replace('_', ' ')}"
    boss = next((actor.breed.boss for actor in world.actors if actor.id == goal.actor), "")
    if boss:
        name = boss[:_LONGEST_NAME]
    elif piece and piece.props.get("name"):
        name = f"the {piece.props['name'][:_LONGEST_NAME].removeprefix('the ').removeprefix('The ')}"
    elif piece and (goal.verb == "take" or piece.has(Lock)) and piece.props.get("color"):
        name = f"the {piece.props['color'][:_LONGEST_NAME]} {goal.kind}"
    return _PHRASES[goal.verb].format(name)


def loss_in_words(world: World, reason: str, hides: Hides) -> str:
    """A reason that speaks of anything hidden gives way to one that says nothing."""
    level = world.level
    for x, y in (map(int, spot) for spot in _CELL.findall(reason)):
        x, y = cell_named(level, x, y)
        if level.contains(x, y) and (hides(x, y) or world.flags(world.board.cell(x, y)) & Cell.FALSE_WALL):
            return _NO_WAY
    words = _PLACES.sub("", reason).replace("walled off from the start", "cut off")
    if "secret" in words or _CELL.search(words):
        return _NO_WAY
    return f"{words[0].upper()}{words[1:]}."
