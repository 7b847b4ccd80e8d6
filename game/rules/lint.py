"""Mistakes that show in a level without playing it. An error stops it from being played; a warning does not."""

from collections.abc import Iterator

from game.rules.board import LISTENERS, SWITCHES
from game.rules.geometry import Cell
from game.rules.layout import ScatterError, lay_out
from game.rules.level import Level, Problem, Thing
from game.rules.things.switches import is_wired

_MAY_BE_IN_A_WALL = ("torch", "sign", "scatter", "trigger")
_MOST_OF_A_KIND = 50
_MAZE_CODES = {"start": "1 (2 in Bomber Quest)", "exit": "2 (4 in Bomber Quest)"}


def lint(level: Level) -> list[Problem]:
    try:
        things = lay_out(level, 0)
    except ScatterError as error:
        return [*_start(level), level.problem_at("error", str(error), error.scatter.x, error.scatter.y)]
    problems = list(_start(level))
    if not any(thing.kind in ("exit", "secret_exit") for thing in things):
        problems.append(_missing(level, "exit"))
    for check in (_walled_in, _locks, _wiring, _links):
        found = list(check(level, things))
        problems += found[:_MOST_OF_A_KIND]
        if len(found) > _MOST_OF_A_KIND:
            problems.append(Problem("warning", f"There are {len(found) - _MOST_OF_A_KIND} more like the last."))
    return problems


def _warn(level: Level, thing: Thing, complaint: str) -> Problem:
    colour = thing.props.get("color")
    name = f"{colour[:20]} {thing.kind}" if colour else thing.kind
    return level.problem_at("warning", f"The {name} at {level.spell(thing.x, thing.y)} {complaint}", thing.x, thing.y)


def _missing(level: Level, kind: str) -> Problem:
    is_maze = level.y_up
    mend = f"Give a cell the code {_MAZE_CODES[kind]}" if is_maze else f"Place an object or a tile of class {kind}"
    return Problem("error", f"The level has no {kind}. {mend}.")


def _start(level: Level) -> Iterator[Problem]:
    starts = level.of_kind("start")
    if not starts:
        yield _missing(level, "start")
    elif len(starts) > 1:
        cells = " and ".join(level.spell(start.x, start.y) for start in starts[:2])
        message = f"The level has {len(starts)} starts, such as {cells}. Keep exactly one."
        yield level.problem_at("error", message, starts[1].x, starts[1].y)
    else:
        start = starts[0]
        covers = [t.kind for t in level.of_kind("crate", "boulder") if (t.x, t.y) == (start.x, start.y)]
        covers += ["wall"] if level.terrain_at(start.x, start.y) & Cell.WALL else []
        if covers:
            yield _warn(level, start, f"is inside a {covers[0]}. Move it onto the floor.")._replace(severity="error")


def _walled_in(level: Level, things: list[Thing]) -> Iterator[Problem]:
    for thing in things:
        if level.terrain_at(thing.x, thing.y) & Cell.WALL and thing.kind not in (*_MAY_BE_IN_A_WALL, "start"):
            yield _warn(level, thing, "is inside a wall. Move it, or erase the wall there.")


def _locks(level: Level, things: list[Thing]) -> Iterator[Problem]:
    keys = {thing.props["color"] for thing in things if thing.kind == "key"}
    for thing in things:
        if thing.kind == "door" and thing.props["color"] not in keys:
            yield _warn(level, thing, f"has no key. Place a key with the color {thing.props['color']}.")
        elif thing.kind in ("exit", "secret_exit") and thing.props["opens"] == "key" and "gold" not in keys:
            yield _warn(level, thing, "needs a gold key, and there is none. Place one, or change its opens.")


def _wiring(level: Level, things: list[Thing]) -> Iterator[Problem]:
    switches = [thing for thing in things if thing.kind in SWITCHES]
    colours = {switch.props["color"] for switch in switches} - {""}
    cells = {(switch.x, switch.y) for switch in switches}
    for thing in things:
        if thing.kind not in LISTENERS or not (thing.kind == "gate" or is_wired(thing.props)):
            continue
        link = thing.props["switch"]
        if not ((link.x, link.y) in cells if link else thing.props["color"] in colours):
            yield _warn(
                level, thing, "has no switch. Point its switch at a plate, lever or trigger, or give both one color."
            )


def _links(level: Level, things: list[Thing]) -> Iterator[Problem]:
    actors = {(thing.x, thing.y) for thing in things if thing.kind in ("monster", "soldier")}
    arrivals = {thing.props["to"][:2] for thing in things if thing.kind == "portal" and thing.props["to"]}
    for thing in things:
        if thing.kind == "portal":
            to = thing.props["to"]
            if to is None and (thing.x, thing.y) not in arrivals:
                yield _warn(level, thing, "leads nowhere. Point its to at another portal.")
            elif to and (not level.contains(to.x, to.y) or level.terrain_at(to.x, to.y) & (Cell.WALL | Cell.PIT)):
                yield _warn(level, thing, "leads into a wall or a pit, or off the map. Move what its to points at.")
        elif thing.kind == "trigger" and thing.props["monster"] and thing.props["monster"][:2] not in actors:
            yield _warn(level, thing, "watches something that is no monster. Point its monster at one.")
