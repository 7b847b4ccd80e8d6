"""The speed of the rules alone, and the memory that rewinding needs.

python -m tests.benchmarks.rules
"""

import random
import statistics
import time
import tracemalloc

from game.folders import STORY
from game.levels import load_pack
from game.rules import Buttons, Run, World, each_tick, parse_replay, step
from game.rules.build import build_level
from game.rules.level import Placement, Route
from game.rules.world import Assists

ENDLESS = Assists(no_time_limit=True, endless_lives=True)
SIZE = 80


def yard(actors):
    """An 80x80 map with one wall in eight cells. `actors` makes placements from a source of free cells."""
    dice = random.Random(1)
    terrain = bytes(dice.random() < 0.125 for _ in range(SIZE * SIZE))
    free = [(index % SIZE, index // SIZE) for index, wall in enumerate(terrain) if not wall]
    dice.shuffle(free)
    fixed = [Placement("start", *free.pop()), Placement("exit", *free.pop(), {"opens": "cleared"})]
    return build_level(SIZE, SIZE, terrain, fixed + actors(free), {"fire": True, "bombs": True})


def garrison(free):
    """Too tough to fall, so that all fifty are alive for the whole measurement."""
    placements = []
    for number in range(50):
        x, y = free.pop()
        props = {"health": 1000, "route": Route(((x, y), free.pop()))} | ({"mind": "guard"} if number % 2 else {})
        placements.append(Placement("monster" if number % 2 else "soldier", x, y, props))
    return placements


def horde(count):
    minds = ("wander", "chase", "cunning")
    return lambda free: [Placement("monster", *free.pop(), {"mind": minds[n % 3], "health": 999}) for n in range(count)]


def machinery():
    """Ten lanes of darts, two hundred in all, and a hundred boulders that ride ten loops of belts."""
    placements = [Placement("start", 0, 79), Placement("exit", 79, 79)]
    for lane in range(10):
        placements.append(Placement("turret", 0, lane, {"facing": "right", "period": 0.48}))
        top = 20 + 3 * lane
        for facing, x, y, width in (("right", 0, 0, 30), ("down", 30, 0, 1), ("left", 1, 1, 30), ("up", 0, 1, 1)):
            placements.append(Placement("conveyor", x, top + y, {"facing": facing}, width))
        placements += [Placement("boulder", 3 * number, top) for number in range(10)]
    return build_level(SIZE, SIZE, bytes(SIZE * SIZE), placements, {})


def roaming(ticks):
    dice = random.Random(2)
    for _ in range(ticks // 30):
        held = [dice.random() < 0.4 for _ in range(4)]
        yield from [Buttons(*held, dice.random() < 0.1, dice.randrange(360) if dice.random() < 0.3 else None)] * 30


def tick_times(world, inputs):
    times = []
    for buttons in list(inputs):
        began = time.thread_time()
        step(world, buttons)
        times.append(time.thread_time() - began)
    return times


def main():
    pack, speeds = load_pack(STORY), {}
    for path in pack.proofs.glob("*.replay"):
        proof = parse_replay(path.read_text(encoding="utf-8"))
        times = tick_times(World(pack.load(proof.level).level), each_tick(proof.inputs))
        speeds[path.stem] = len(times) / 60 / sum(times)
    slowest = min(speeds, key=speeds.get)
    print(
        f"Story: median {statistics.median(speeds.values()):.0f}x real time, slowest {speeds[slowest]:.0f}x ({slowest})"
    )

    few, many = (sum(tick_times(World(yard(horde(n)), 0, ENDLESS), roaming(3600))) for n in (30, 300))
    print(f"300 monsters cost {many / few:.1f}x what 30 do")

    world = World(yard(garrison), 0, ENDLESS)
    times = sorted(tick_times(world, roaming(7200)))
    mean, p99 = 1000 * statistics.mean(times), 1000 * times[len(times) * 99 // 100]
    print(f"25 guards and 25 soldiers: mean {mean:.2f} ms, p99 {p99:.2f} ms ({len(world.actors)} alive at the end)")

    world = World(machinery())
    times = sorted(tick_times(world, [Buttons()] * 3600)[600:])
    mean, p99 = 1000 * statistics.mean(times), 1000 * times[len(times) * 99 // 100]
    print(f"{len(world.darts)} darts and {len(world.drifting)} sliding boulders: mean {mean:.2f} ms, p99 {p99:.2f} ms")

    run = Run(yard(horde(50)), 0, ENDLESS)
    tracemalloc.start()
    for buttons in roaming(60 * 3600):
        run.step(buttons)
    print(f"An hour with 50 monsters: {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB at the peak")


if __name__ == "__main__":
    main()
