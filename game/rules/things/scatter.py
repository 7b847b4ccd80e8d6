"""Rectangles that are filled at random."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress, filterfalse

from game.rules.declaration import Kind, Property
from game.rules.geometry import STEP_OF, Cell
from game.rules.layout import LayoutError
from game.rules.level import MOST_THINGS, Level, Thing, new_thing
from game.rules.rng import Rng
from game.rules.things.crate import HIDEABLE
from game.rules.things.exits import OPENS

SCATTERED_MINDS = ("wander", "chase", "cunning")
_CLEAR_STEPS = 3  # One more than a blast reaches, so a bomb laid at the start can be outwalked.
_MONSTER_DISTANCE = 4
_IS_FLOOR = bytes(not bits & (Cell.WALL | Cell.FALSE_WALL | Cell.PIT) for bits in range(256))

Spot = tuple[int, int]


class Scatter(Kind):
    name = "scatter"
    summary = "A rectangle filled at random from the seed, which is then new for each attempt."
    properties = (
        Property("crates", "whole", 0, "How many crates. The cells within three steps of the start stay clear."),
        *(
            Property(mind, "whole", 0, f"How many `{mind}` monsters, at least four cells from the start.", highest=9999)
            for mind in SCATTERED_MINDS
        ),
        Property(
            "drops",
            "drops",
            "",
            "What its crates hide, in shares: `coin:14, none:4, heart:1`.",
            choices=("none", *(name for name in HIDEABLE if not name.endswith("exit"))),
        ),
        Property("hides_exit", "flag", False, "Hides an exit under one more crate, or the map's if `crates` is 0."),
        replace(OPENS, choices=tuple(choice for choice in OPENS.choices if choice != "switch")),
    )
    rank = 290
    shape = "area"
    is_random = True
    may_be_in_a_wall = True

    def lay_out(self, level: Level, laid: Sequence[Thing], seed: int) -> Iterable[Thing]:
        scatters, things, rng = level.of_kind(self.name), list(laid), Rng(seed)
        _refuse_too_many(level, scatters, len(laid))
        starts = [(start.x, start.y) for start in level.of_kind("start")]
        taken = {(thing.x, thing.y) for thing in things if thing.kind != self.name} | _surroundings(level, starts)
        # A byte a cell, as a scatter may cover millions of them.
        free = _without(level, level.terrain.translate(_IS_FLOOR), taken)
        near = range(1 - _MONSTER_DISTANCE, _MONSTER_DISTANCE)
        far = _without(level, free, ((x + dx, y + dy) for x, y in starts for dx in near for dy in near))
        for scatter in scatters:
            things += _fill(level, scatter, _claim(level, scatter, free), _claim(level, scatter, far), rng)
            if scatter.props["hides_exit"] and not scatter.props["crates"]:
                things.append(_exit_under_a_crate(level, scatter, things, rng))
        return things[len(laid) :]


def _refuse_too_many(level: Level, scatters: list[Thing], total: int) -> None:
    for scatter in scatters:
        crates, drops = scatter.props["crates"], scatter.props["drops"]
        kept = sum(share for name, share in drops if name != "none")
        total += crates + sum(scatter.props[mind] for mind in SCATTERED_MINDS)
        total += crates * kept // sum(share for _, share in drops) if drops else 0
        if total > MOST_THINGS:
            raise LayoutError(
                f"The scatter at {level.spell(scatter.x, scatter.y)} brings the level to {total:,} things with what "
                f"its crates hide, and the most is {MOST_THINGS:,}. Ask for fewer crates.",
                scatter,
            )


def _without(level: Level, marks: bytes | bytearray, spots: Iterable[Spot]) -> bytearray:
    left = bytearray(marks)
    for x, y in spots:
        if level.contains(x, y):
            left[y * level.width + x] = 0
    return left


def _claim(level: Level, scatter: Thing, marks: bytearray) -> Sequence[int]:
    """Takes the marked cells under a scatter. The first of two has them, so a fit never depends on the seed."""
    cells = array("i")
    for y in range(scatter.y, scatter.y + scatter.height):
        first = y * level.width + scatter.x
        end = first + scatter.width
        cells.extend(compress(range(first, end), marks[first:end]))
        marks[first:end] = bytes(scatter.width)
    return cells


def _spots(level: Level, cells: Iterable[int]) -> list[Spot]:
    return [(cell % level.width, cell // level.width) for cell in cells]


def _surroundings(level: Level, starts: list[Spot]) -> set[Spot]:
    reached = set(starts)
    for _ in range(_CLEAR_STEPS):
        onward = {(x + dx, y + dy) for x, y in reached for dx, dy in STEP_OF.values()}
        reached |= {s for s in onward if level.contains(*s) and not level.terrain_at(*s) & (Cell.WALL | Cell.PIT)}
    return reached


def _fill(level: Level, scatter: Thing, free: Sequence[int], far: Sequence[int], rng: Rng) -> list[Thing]:
    props = scatter.props
    minds = [mind for mind in SCATTERED_MINDS for _ in range(props[mind])]
    hides_exit = bool(props["hides_exit"] and props["crates"])
    crates = props["crates"] + hides_exit
    if len(minds) > len(far) or len(minds) + crates > len(free):
        raise LayoutError(
            f"The scatter at {level.spell(scatter.x, scatter.y)} cannot fit {crates} crates and {len(minds)} monsters: "
            f"it has {len(free)} free cells, {len(far)} of them far enough from the start for a monster. "
            "Make it bigger or ask for fewer.",
            scatter,
        )
    lairs = rng.sample(far, len(minds))
    things = [new_thing("monster", *spot, mind=mind) for spot, mind in zip(_spots(level, lairs), minds, strict=True)]
    spots = _spots(level, rng.sample(array("i", filterfalse(set(lairs).__contains__, free)), crates))
    things += [new_thing("crate", *spot) for spot in spots]
    if hides_exit:
        things.append(new_thing("exit", *spots.pop(), opens=props["opens"]))
    deck: list[str] = []
    for spot in spots if props["drops"] else ():
        if not deck:  # Dealt like cards, so that the shares hold in every arena and not just on average.
            deck = [name for name, share in props["drops"] for _ in range(share)]
            rng.shuffle(deck)
        if (drop := deck.pop()) != "none":
            things.append(new_thing(drop, *spot))
    return things


def _exit_under_a_crate(level: Level, scatter: Thing, things: list[Thing], rng: Rng) -> Thing:
    crates = [
        (crate.x, crate.y)
        for crate in level.of_kind("crate")
        if 0 <= crate.x - scatter.x < scatter.width
        and 0 <= crate.y - scatter.y < scatter.height
        and _IS_FLOOR[level.terrain_at(crate.x, crate.y)]
    ]
    if not crates:
        raise LayoutError(
            f"The scatter at {level.spell(scatter.x, scatter.y)} has no crate to hide its exit under. "
            "Set its crates, or place a crate inside it.",
            scatter,
        )
    full = {(thing.x, thing.y) for thing in things if thing.kind not in ("crate", "scatter")}
    return new_thing("exit", *rng.choice([s for s in crates if s not in full] or crates), opens=scatter.props["opens"])
