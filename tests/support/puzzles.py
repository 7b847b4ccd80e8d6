"""Seeded boulder puzzles. The rooms are built round a win, with no help from the solver."""

import random
from itertools import count

from game.rules import Buttons, World, step
from game.rules.level import Link
from tests.support.ascii_level import ascii_level

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
WALKS = [Buttons(**{way: True}) for way in ("right", "down", "left", "up")]


def _plus(cell, step, times=1):
    return cell[0] + step[0] * times, cell[1] + step[1] * times


def _apart(cell, other):
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def _flood(start, floor):
    reached, queue = {start}, [start]
    for cell in queue:
        fresh = [other for way in STEPS if (other := _plus(cell, way)) in floor and other not in reached]
        reached.update(fresh)
        queue += fresh
    return reached


def _drawn(marks):
    xs, ys = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*marks, strict=True))
    return "\n".join("".join(marks.get((x, y), "#") for x in xs) for y in ys)


def _cave(dice, side, cells):
    """Small rooms and short passages, joined."""
    floor = {(side // 2, side // 2)}
    while len(floor) < cells:
        corner, (width, height) = (
            (dice.randrange(side), dice.randrange(side)),
            dice.choice([(2, 2), (2, 3), (3, 2), (1, 3), (3, 1)]),
        )
        patch = {_plus(corner, (x, y)) for x in range(width) for y in range(height)}
        touching = sum(_plus(cell, way) in floor for cell in patch - floor for way in STEPS)
        if patch & floor and touching <= 2 + dice.random() * 1.1:
            floor |= patch
    return floor


def _pulled_far(dice, floor, plates, hero):
    """A beam of pulls away from the solved room. It favours changing boulder and direction, as hard rooms ask."""
    beam, seen = [(0, frozenset(plates), hero, None)], set()
    best, nearest = beam[0], {cell: min(_apart(cell, plate) for plate in plates) for cell in floor}
    for _ in range(16 * len(plates)):
        later = []
        for _, boulders, hero, last in beam:
            region = _flood(hero, floor - boulders)
            if (boulders, min(region)) in seen:
                continue
            seen.add((boulders, min(region)))
            for boulder in sorted(boulders):
                for way in STEPS:
                    if (to := _plus(boulder, way)) in region and _plus(to, way) in region:
                        after = boulders - {boulder} | {to}
                        away = sum(nearest[cell] for cell in after)
                        worth = away + 3 * len(after - plates) + (last != (boulder, way)) + 4 * dice.random()
                        later.append((worth, after, _plus(to, way), (to, way)))
        beam = sorted(later, key=lambda entry: -entry[0])[:40]
        best = max([best, *beam[:1]], key=lambda entry: entry[0])
    return best[1], best[2]


def plate_room(seed):
    """Five to ten boulders and as many plates, each of which holds open one gate of the corridor to the exit."""
    dice = random.Random(seed)
    while True:
        boulders = dice.randint(5, 10)
        floor = _cave(dice, 12, 24 + 5 * boulders)
        door, heart = max(floor), dice.choice(sorted(floor))
        by_nearness = sorted(floor - {door}, key=lambda cell: _apart(cell, heart))
        plates = set(dice.sample(by_nearness[: boulders * dice.choice([1, 2, 4])], boulders))
        stones, hero = _pulled_far(dice, floor, plates, door)
        if len(stones - plates) >= boulders - 1:
            break
    things = {cell: [] for cell in floor}
    for number, plate in enumerate(sorted(plates), 1):
        things[plate].append(("plate", {"color": f"plate {number}"}))
        things[_plus(door, (1, 0), number)] = [("gate", {"color": f"plate {number}"})]
    things[_plus(door, (1, 0), boulders + 1)] = ["exit"]
    things[hero].append("start")
    for stone in stones:
        things[stone].append("boulder")
    marks = {cell: chr(0x100 + number) for number, cell in enumerate(sorted(things))}
    return ascii_level(_drawn(marks), {marks[cell]: things[cell] for cell in things})


def _crowded(seed):
    """A hero shoves his way about a room whose cells are decided as he meets them. The exit is as far as he got."""
    dice = random.Random(seed)
    while True:
        width, height = dice.randint(10, 18), dice.randint(9, 14)
        room = {(x, y) for x in range(width) for y in range(height) if dice.random() > 0.12} | {(0, 0)}
        first, boulders, hero, pushes = {(0, 0): "@"}, set(), (0, 0), 0
        while pushes < 6 * width:
            region = _flood(hero, first.keys() - boulders)
            shoves = [
                (cell, way)
                for cell in sorted(region)
                for way in STEPS
                if (faced := _plus(cell, way)) in room - region and _plus(faced, way) in room - boulders
            ]
            if not shoves:
                break
            _, cell, way = max((9 * dice.random() - _apart(cell, hero), cell, way) for cell, way in shoves)
            hero, pushes = _plus(cell, way), pushes + 1
            first.setdefault(hero, "O")
            first.setdefault(_plus(hero, way), ".")
            boulders = boulders - {hero} | {_plus(hero, way)}
        region = _flood(hero, first.keys() - boulders)
        doors = [door for cell in region for way in STEPS if (door := _plus(cell, way)) not in first]
        if doors and sum(door := max(doors, key=lambda cell: (sum(cell), cell))) > 0.75 * (width + height):
            return _drawn({cell: dice.choice("OOOO#") for cell in sorted(room)} | first | {door: "E"})


def crowded_room(seed):
    return ascii_level(_crowded(seed))


_KITS = ["OO_", "O__", "OpG", "OOppA", "rRR", "lGI", "lG", "~~k", "O~_", "ak", "><^k", "iii", "BpG", "fww", "tIO"]


def small_puzzle(seed):
    """Its drawing and its level, which has no monster and may or may not be winnable."""
    dice = random.Random(seed)
    width, height = dice.randint(5, 7), dice.randint(3, 5)
    kit = "".join(dice.sample(_KITS, 2))
    marks = {(x, y): dice.choice("....#") for x in range(width) for y in range(height)}
    # What bars the way goes in a passage to the exit, and the rest in the room before it.
    bars = [mark for mark in kit if mark in "_GAIRw" and dice.random() < 0.85]
    row = dice.randrange(height)
    marks |= {(width - 1 + x, row): mark for x, mark in enumerate([".", *bars, "E"])}
    others = ["@", *(mark for mark in kit if mark not in "_GAIRw")]
    marks |= zip(
        dice.sample([(x, y) for x in range(width - 1) for y in range(height)], len(others)), others, strict=True
    )
    legend = {
        "A": ("gate", {"color": "blue", "needs": "all"}),
        "a": ("portal", {"to": Link(1 + dice.randrange(width), 1 + dice.randrange(height))}),
        ">": ("one_way", {"facing": "right"}),
        "<": ("one_way", {"facing": "left"}),
        "^": ("one_way", {"facing": "up"}),
        "i": "ice",
        "B": ("custom", {"pushed": "slide"}),
        "f": ("custom", {"gives": "flippers"}),
        "w": ("custom", {"stops": "feet", "unless": "flippers"}),
    }
    drawing = _drawn(marks)
    return drawing, ascii_level(drawing, legend)


def is_won_by_steps(start, most=3000):
    """Whether any straight steps and pushes win under the real rules. None if there are too many to try."""
    seen, queue = set(), [start]
    for world in queue:
        for held in WALKS:
            after = _stepped(world, held)
            if after.exit:
                return True
            hero = after.hero
            state = (
                hero.cell,
                hero.items,
                after.gone,
                after.on,
                frozenset(after.boulders),
                *sorted(after.changed.items()),
            )
            if after.outcome == "playing" and state not in seen:
                seen.add(state)
                queue.append(after)
        if len(seen) > most:
            return None
    return False


def _stepped(world, held):
    after = world.copy()
    for tick in range(22):
        step(after, held)
        if (
            after.hero.cell != world.hero.cell
            or after.boulders != world.boulders
            or (tick > 14 and not after.hero.moving)
        ):
            break
    for _ in range(200):
        step(after, Buttons())
        if not (after.hero.moving or any(heading != (0, 0) for _, heading in after.drifting.values())):
            break
    return after


def broken_puzzles(many):
    """Small puzzles that no straight steps win, though no wall cuts the exit off."""
    for seed in count():
        drawing, level = small_puzzle(seed)
        cells = {
            (x, y): mark for y, row in enumerate(drawing.splitlines()) for x, mark in enumerate(row) if mark != "#"
        }
        start = next(cell for cell in cells if cells[cell] == "@")
        if any(cells[cell] == "E" for cell in _flood(start, cells)) and is_won_by_steps(World(level)) is False:
            yield f"broken {seed}", level
            if not (many := many - 1):
                return
