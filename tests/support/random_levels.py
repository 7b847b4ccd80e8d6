"""Small seeded levels drawn from every declared class and property, and play that knows nothing of the prover."""

import math
import random
from functools import cache

from game.rules import Buttons, World, step
from game.rules.build import build_level
from game.rules.catalogue import KINDS, defaults_of, traits_of
from game.rules.level import Link, Placement, Route
from game.rules.traits import Barrier, Breakable, Changes, Grants, Listener, Lock, Releases, Start, Switch, WayOut

SIZES = [(7, 1), (9, 1), (4, 2), (5, 2), (3, 3), (4, 3), (4, 4)]
WAYS = [Buttons(**{way: True}) for way in ("up", "down", "left", "right")]
CORNERS = [Buttons(**{across: True, down: True}) for across in ("left", "right") for down in ("up", "down")]
# Few words, so that switches meet listeners and items meet what waits for them.
WORDS = ["blue", "blue", "blue", "red"]


@cache
def classes_with(trait):
    return [name for name in KINDS if trait in traits_of(name, defaults_of(name))]


def random_value(dice, declared, spots):
    match declared.type:
        case "flag":
            return True
        case "whole":
            return max(declared.lowest, dice.choice([0, 1, 1, 2]))
        case "seconds":
            return max(declared.lowest, dice.choice([0.1, 0.3, 0.5, 1]))
        case "speed":
            return dice.choice([0, 0, 5])
        case "choice":
            return dice.choice(declared.choices[:2] if declared.name == "color" else declared.choices)
        case "choices":
            return ",".join(dice.sample(declared.choices, dice.randint(1, 2)))
        case "amount":
            return dice.choice([*declared.choices, 2])
        case "label":
            return dice.choice(WORDS)
        case "object":
            return Link(*dice.choice(spots))
        case "route":
            return Route((dice.choice(spots), dice.choice(spots)))
    return None


def random_properties(dice, kind, spots):
    read = [declared for declared in kind.properties if not declared.cosmetic]
    share = min(0.5, 2.5 / max(1, len(read)))
    # What ties two things together is set more often, and a link less often than a colour, which it overrules.
    odds = {"color": 0.8 if len(read) < 8 else 0.3, "to": 0.9, "monster": 0.6, "switch": 0.1, "fills": 0.1}
    chosen = [declared for declared in read if dice.random() < odds.get(declared.name, share)]
    return {declared.name: random_value(dice, declared, spots) for declared in chosen}


def random_palette(dice, only):
    """A few classes, so that they meet, with something to work what listens and to open what is locked."""
    usable = [
        name for name, kind in KINDS.items() if not (kind.cosmetic or kind.is_random or name in classes_with(Start))
    ]
    usable = [name for name in usable if only is None or name in only]
    # A class with many properties has many faces, and one that bars the way is what arguments are about.
    weights = [2 + len(KINDS[name].properties) ** 0.5 + 5 * (name in classes_with(Barrier)) for name in usable]
    palette = dice.choices(usable, weights, k=dice.randint(1, 3))
    for trait, partner in ((Listener, Switch), (Lock, Grants), (Breakable, Grants), (Changes, Releases)):
        partners = {*classes_with(partner)} & {*usable}
        if partners and {*palette} & {*classes_with(trait)}:
            palette += dice.choices(sorted(partners), k=1 if partner is not Grants else 2)
    return palette


def random_level(seed, only=None):
    """It may have errors. Most have the exit far from the start, and one thing in six shares a cell."""
    dice = random.Random(seed)
    width, height = dice.choice(SIZES)
    palette = random_palette(dice, only) + ["wall"] * (height > 1)
    start, *free = dice.sample([(x, y) for y in range(height) for x in range(width)], width * height)
    spots = [max(free, key=lambda spot: math.dist(spot, start)) if dice.random() < 0.7 else free[0]]
    free.remove(spots[0])
    names = [dice.choice(classes_with(WayOut))]
    for _ in range(dice.randint(2, len(free) * 3 // 4)):
        spots.append(dice.choice([start, *spots]) if dice.random() < 1 / 6 else free.pop())
        names.append(dice.choice(palette))
    placements = [Placement(classes_with(Start)[0], *start)]
    for number, (name, spot) in enumerate(zip(names, spots, strict=True)):
        properties = random_properties(dice, KINDS[name], spots) if number else {}
        if not number and dice.random() < 0.4:
            properties = {"opens": dice.choice(["key", "cleared", "cleared", "switch", "coins"])}
            properties |= (
                {"color": "blue", "needs": dice.choice(["any", "all"])} if properties["opens"] == "switch" else {}
            )
        placements.append(Placement(name, *spot, properties))
    settings = {"lives": dice.choice([1, 1, 2, 3]), "time_limit": dice.choice([0] * 7 + [0.5, 1, 1.5])}
    settings |= {power: dice.random() < 0.15 for power in ("bombs", "fire")}
    return build_level(width, height, bytes(width * height), placements, settings)


def random_worlds(seeds, only=None):
    levels = ((seed, random_level(seed, only)) for seed in seeds)
    return ((seed, World(level)) for seed, level in levels if not level.errors)


def describe(world):
    level = world.level
    rows = ["".join(f"{level.terrain_at(x, y)}" for x in range(level.width)) for y in range(level.height)]
    things = [
        f"{t.kind} {t.x},{t.y} { {name: v for name, v in t.props.items() if v != defaults_of(t.kind)[name]} }"
        for t in level.things
    ]
    return "\n".join([*rows, *things, repr(level.settings)])


def explore(start, seed=0, tries=150, ends=None):
    """The exits won by random play that goes on from each new situation. It cuts corners, bombs, fires and waits.

    Given a list of `ends`, it adds every finished world to it, and does not stop early.
    """
    dice, won, kept = random.Random(seed), set(), {None: start}
    order = [None]
    for _ in range(tries):
        world = kept[order[-1] if dice.random() < 0.3 else dice.choice(order)].copy()
        for _ in range(3):
            held = dice.choice([*WAYS, *WAYS, *WAYS, *CORNERS, Buttons()])
            if dice.random() < 0.25:
                held = held._replace(
                    bomb=dice.random() < 0.5, fire=dice.choice([None, 0, 90, 180, 270, dice.randrange(360)])
                )
            for _ in range(dice.choice([12, 12, 12, 19, 24, dice.randint(1, 30)])):
                step(world, held)
            if world.outcome != "playing":
                won |= {world.exit} - {None}
                if ends is not None:
                    ends.append(world)
                break
            hero = world.hero
            situation = (hero.cell, hero.lives, world.gone, world.on, *world.boulders, *world.bombs, len(world.actors))
            if situation not in kept:
                order.append(situation)
            if situation not in kept or world.tick < kept[situation].tick:
                kept[situation] = world.copy()
        if len(won) == len(start.board.exits) and ends is None:
            break
    return won, list(kept.values())
