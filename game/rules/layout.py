"""Lays a level's things out for a seed: fills each scatter, and puts what crates hide under them."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress, filterfalse

from game.errors import MazewickError
from game.rules.catalogue import KINDS, defaults_of
from game.rules.geometry import STEP_OF, Cell
from game.rules.level import Level, Thing
from game.rules.rng import Rng
from game.rules.things.scatter import SCATTERED_MINDS

_CLEAR_STEPS = 3  # One more than a blast reaches, so a bomb laid at the start can be outwalked.
_MONSTER_DISTANCE = 4
_IS_FLOOR = bytes(not bits & (Cell.WALL | Cell.FALSE_WALL | Cell.PIT) for bits in range(256))

Spot = tuple[int, int]


class ScatterError(MazewickError):
    def __init__(self, message: str, scatter: Thing) -> None:
        super().__init__(message)
        self.scatter = scatter


def lay_out(level: Level, seed: int) -> list[Thing]:
    """Cosmetic things come last, so that adding a torch renumbers nothing that the rules read."""
    things = [thing for thing in level.things if not KINDS[thing.kind].cosmetic]
    things += [_new(t.props["hides"], (t.x, t.y)) for t in level.of_kind("crate") if t.props["hides"]]
    scatters = level.of_kind("scatter")
    if scatters:
        rng = Rng(seed)
        starts = [(start.x, start.y) for start in level.of_kind("start")]
        taken = {(thing.x, thing.y) for thing in things if thing.kind != "scatter"} | _surroundings(level, starts)
        # A byte a cell, as a scatter may cover millions of them.
        free = _without(level, level.terrain.translate(_IS_FLOOR), taken)
        near = range(1 - _MONSTER_DISTANCE, _MONSTER_DISTANCE)
        far = _without(level, free, ((x + dx, y + dy) for x, y in starts for dx in near for dy in near))
        for scatter in scatters:
            things += _fill(level, scatter, _claim(level, scatter, free), _claim(level, scatter, far), rng)
            if scatter.props["hides_exit"] and not scatter.props["crates"]:
                things.append(_exit_under_a_crate(level, scatter, things, rng))
    return things + [thing for thing in level.things if KINDS[thing.kind].cosmetic]


def _new(kind: str, spot: Spot, **props: object) -> Thing:
    return Thing(kind, *spot, defaults_of(kind) | props)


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
        raise ScatterError(
            f"The scatter at {level.spell(scatter.x, scatter.y)} cannot fit {crates} crates and {len(minds)} monsters: "
            f"it has {len(free)} free cells, {len(far)} of them far enough from the start for a monster. "
            "Make it bigger or ask for fewer.",
            scatter,
        )
    lairs = rng.sample(far, len(minds))
    things = [_new("monster", spot, mind=mind) for spot, mind in zip(_spots(level, lairs), minds, strict=True)]
    spots = _spots(level, rng.sample(array("i", filterfalse(set(lairs).__contains__, free)), crates))
    things += [_new("crate", spot) for spot in spots]
    if hides_exit:
        things.append(_new("exit", spots.pop(), opens=props["opens"]))
    deck: list[str] = []
    for spot in spots if props["drops"] else ():
        if not deck:  # Dealt like cards, so that the shares hold in every arena and not just on average.
            deck = [name for name, share in props["drops"] for _ in range(share)]
            rng.shuffle(deck)
        if (drop := deck.pop()) != "none":
            things.append(_new(drop, spot))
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
        raise ScatterError(
            f"The scatter at {level.spell(scatter.x, scatter.y)} has no crate to hide its exit under. "
            "Set its crates, or place a crate inside it.",
            scatter,
        )
    full = {(thing.x, thing.y) for thing in things if thing.kind not in ("crate", "scatter")}
    return _new("exit", rng.choice([s for s in crates if s not in full] or crates), opens=scatter.props["opens"])
