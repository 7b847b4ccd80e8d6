"""Levels drawn as text."""

from textwrap import dedent

from game.rules import World, each_tick, parse_inputs, step
from game.rules.build import build_level
from game.rules.level import Placement

LEGEND = {
    "@": "start",
    "#": "wall",
    "%": "false_wall",
    "_": "pit",
    '"': "bush",
    "E": "exit",
    "S": "secret_exit",
    "k": "key",
    "r": ("key", {"color": "red"}),
    "R": ("door", {"color": "red"}),
    "^": "trap",
    "p": ("plate", {"color": "blue"}),
    "l": ("lever", {"color": "blue"}),
    "t": ("trigger", {"color": "blue"}),
    "G": ("gate", {"color": "blue"}),
    "I": ("gate", {"color": "blue", "inverted": True}),
    "O": "boulder",
    "~": "crumble",
    "$": "coin",
    "+": "heart",
    "T": "clock",
    "*": "giant",
    "x": "crate",
    "w": "monster",
    "c": ("monster", {"mind": "chase"}),
    "u": ("monster", {"mind": "cunning"}),
    "m": ("monster", {"speed": 0}),
    "<": ("monster", {"mind": "guard", "facing": "left"}),
    ">": ("monster", {"mind": "guard", "facing": "right"}),
    "(": ("soldier", {"facing": "left"}),
    ")": ("soldier", {"facing": "right"}),
    "=": "ice",
    "→": ("conveyor", {"facing": "right"}),
    "←": ("conveyor", {"facing": "left"}),
    "↑": ("conveyor", {"facing": "up"}),
    "↓": ("conveyor", {"facing": "down"}),
    "}": ("one_way", {"facing": "right"}),
    "{": ("one_way", {"facing": "left"}),
    "⊢": ("turret", {"facing": "right", "period": 1}),
    "⊣": ("turret", {"facing": "left", "period": 1}),
    "Ψ": ("brazier", {"color": "blue"}),
}


def ascii_level(drawing, legend=None, **properties):
    """A legend entry is a class, a (class, properties[, width, height]) tuple, or a list of those."""
    legend = LEGEND | (legend or {})
    rows = dedent(drawing).strip("\n").splitlines()
    placements = []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            entries = [] if mark in ". " else legend[mark]
            for entry in entries if isinstance(entries, list) else [entries]:
                kind, *rest = (entry,) if isinstance(entry, str) else entry
                placements.append(Placement(kind, x, y, *rest))
    width = max(map(len, rows))
    return build_level(width, len(rows), bytes(width * len(rows)), placements, properties)


def ascii_world(drawing, legend=None, seed=0, **properties):
    return World(ascii_level(drawing, legend, **properties), seed)


def inputs_of(text):
    """Its lines may be parted by commas."""
    return parse_inputs(text.replace(",", "\n"))


def play(world, inputs):
    """Runs inputs whose lines may be parted by commas, and returns the kinds of event that happened."""
    return [event.kind for buttons in each_tick(inputs_of(inputs)) for event in step(world, buttons)]


def cell_of(world, who=None):
    return world.board.xy((who or world.hero).cell)
