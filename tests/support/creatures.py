"""Made-up species, for battles with known ends."""

from game.rules.battle import Creature, Element, Lesson, Move, Species, Stats


def move(element="normal", power=50, accuracy=100, category="physical"):
    return Move(f"{element}-{category}-{power}", f"{element} {power}", Element(element), category, power, accuracy)


def creature(*moves, types="normal", level=50, name="dummy", **base):
    stats = Stats(**dict.fromkeys(Stats.__struct_fields__, 80) | base)
    lessons = tuple(Lesson(1, it) for it in moves or [move()])
    return Creature.at_level(
        Species(name, name.title(), tuple(map(Element, types.split())), stats, 100, lessons), level
    )
