"""A case for each entry of the table on the rules page."""

import re

import pytest

from game.rules.level import Link
from tests.support.ascii_level import ascii_world, cell_of, play
from tests.support.places import REPOSITORY

LEGEND = {
    "f": ("monster", {"mind": "chase", "flies": True}),
    "F": ("monster", {"speed": 0, "flies": True}),
    "1": [("monster", {"speed": 0}), "conveyor"],
    "2": [("monster", {"speed": 0, "flies": True}), "conveyor"],
    "3": ["start", "conveyor"],
    "4": [("monster", {"speed": 0}), ("plate", {"color": "blue"})],
    "5": [("monster", {"speed": 0, "flies": True}), ("plate", {"color": "blue"})],
    "s": ("spell", {"grants": "fire"}),
    "a": ("portal", {"to": Link(6, 0)}),
}


def hero(world):
    return cell_of(world)[0]


def monster(world):
    return cell_of(world, world.actors[0])[0] if world.actors else "dead"


def boulder(world):
    return next(iter(world.boulders), "gone")


def bomb(world):
    return next(iter(world.bombs))


def hits(world):
    return world.hits


def switched(world):
    return bool(world.on)


def powers(world):
    return world.hero.powers


def with_powers(where):
    return lambda world: (where(world), powers(world))


CASES = {
    ("Ice", "Hero"): ("@====...", "7 right, 90", hero, 5),
    ("Ice", "Monster"): ("c====.#@", "75", monster, 5),
    ("Ice", "Flier"): ("f====.#@", "74", monster, 2),
    ("Ice", "Boulder"): ("@O===...", "8 right, 90", boulder, 5),
    ("Ice", "Bomb"): ("3==...\n.#####", "1 bomb down, 55 down", bomb, 3),
    ("Conveyor", "Hero"): ("@→→→...", "7 right, 90", hero, 4),
    ("Conveyor", "Monster"): ("1→→...@", "90", monster, 3),
    ("Conveyor", "Flier"): ("2→→...@", "90", monster, 0),
    ("Conveyor", "Boulder"): ("@O→→...", "8 right, 90", boulder, 4),
    ("Conveyor", "Bomb"): ("3→→...\n.#####", "1 bomb down, 55 down", bomb, 3),
    ("One-way floor", "Hero"): ("@}.{.", "90 right, 90 left", hero, 2),
    ("One-way floor", "Monster"): ("c.{.#@", "95", monster, 1),
    ("One-way floor", "Flier"): ("f.{.#@", "95", monster, 3),
    ("One-way floor", "Boulder"): ("@O.{..", "120 right", boulder, 2),
    ("One-way floor", "Bomb"): ("3→{..\n.####", "1 bomb down, 55 down", bomb, 1),
    ("Dart", "Hero"): ("⊢..@", "100", hits, 1),
    ("Dart", "Monster"): ("⊢.m.@", "110", lambda world: (monster(world), world.hits), ("dead", 0)),
    ("Dart", "Flier"): ("⊢.F.@", "110", lambda world: (monster(world), world.hits), ("dead", 0)),
    ("Dart", "Boulder"): ("⊢.O.@", "200", hits, 0),
    ("Dart", "Bomb"): ("⊢.@....", "50, 1 bomb right, 55 right", lambda w: (bomb(w), w.hits), (2, 1)),
    ("Brazier", "Hero"): ("@.Ψ.", "60 right", lambda world: (hero(world), switched(world)), (1, True)),
    ("Brazier", "Monster"): ("c.Ψ.#@", "95", lambda world: (monster(world), switched(world)), (1, False)),
    ("Brazier", "Flier"): ("f.Ψ.#@", "95", lambda world: (monster(world), switched(world)), (1, False)),
    ("Brazier", "Boulder"): ("@O.Ψ.", "90 right", lambda world: (boulder(world), switched(world)), (2, False)),
    ("Brazier", "Bomb"): ("....@.Ψ", "1 bomb, 70 left", switched, True),
    ("Spell", "Hero"): ("@s.", "24 right", with_powers(hero), (2, ("fire",))),
    ("Spell", "Monster"): ("cs.#@", "60", with_powers(monster), (2, ())),
    ("Spell", "Flier"): ("fs.#@", "60", with_powers(monster), (2, ())),
    ("Spell", "Boulder"): ("@Os", "60 right", with_powers(boulder), (2, ())),
    ("Spell", "Bomb"): ("....@s", "1 bomb, 80 left, 60 right", powers, ("fire",)),
    ("Plate", "Hero"): ("@p", "12 right", switched, True),
    ("Plate", "Monster"): ("@.4", "1", switched, True),
    ("Plate", "Flier"): ("@.5", "1", switched, False),
    ("Plate", "Boulder"): ("@Op", "20 right", switched, True),
    ("Plate", "Bomb"): ("3p\n.#", "1 bomb down, 40 down", lambda world: (bomb(world), switched(world)), (1, False)),
    ("Pit", "Hero"): ("@==_.", "90 right", hero, 2),
    ("Pit", "Monster"): ("c._.#@", "95", monster, 1),
    ("Pit", "Flier"): ("f._.#@", "95", monster, 3),
    ("Pit", "Boulder"): ("@O=_.", "8 right, 40, 60 right", lambda world: (boulder(world), hero(world)), ("gone", 4)),
    ("Pit", "Bomb"): ("3→_\n.##", "1 bomb down, 55 down", bomb, 1),
    ("Portal", "Hero"): ("@=a.#.==..", "7 right, 90", hero, 8),
    ("Portal", "Monster"): ("ca.#@..", "60", monster, 2),
    ("Portal", "Flier"): ("fa.#@..", "60", monster, 2),
    ("Portal", "Boulder"): ("@Oa#...", "40 right", boulder, 2),
    ("Portal", "Bomb"): ("3a#....\n.######", "1 bomb down, 40 down", bomb, 1),
}


@pytest.mark.parametrize(("entry", "case"), CASES.items(), ids=map(" and ".join, CASES))
def test_an_entry(entry, case):
    drawing, inputs, look, expected = case
    world = _world(drawing)
    play(world, inputs)
    assert look(world) == expected


def _world(drawing):
    width = max(map(len, drawing.splitlines()))
    return ascii_world(f"{drawing}\n{'#' * width}\nE", LEGEND, bombs=True)


def test_every_entry_of_the_table_has_a_case():
    page = (REPOSITORY / "docs" / "rules.md").read_text(encoding="utf-8")
    table = re.findall(r"^\|(.*)\|$", page.partition("## What meets what")[2].partition("\n## ")[0], re.MULTILINE)
    (_, *columns), _, *rows = ([cell.strip() for cell in row.split("|")] for row in table)
    assert {(row[0], column) for row in rows for column in columns} == set(CASES)
