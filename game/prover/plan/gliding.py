"""Lets a slide run to its end in a puzzle, by the real rules but with the clock stopped."""

from collections.abc import Container

from game.rules.contact import take
from game.rules.pushing import drift, is_drifting
from game.rules.traits import Carries, Grants
from game.rules.walking import walk
from game.rules.wiring import weigh_plates
from game.rules.world import World

_MOST_CELLS = 200  # Anything longer is taken for a loop.


def is_gliding(world: World) -> bool:
    """Whether the hero is on the move with no say in it. On a belt's centre he has one."""
    hero, board = world.hero, world.board
    if hero.heading is None or world.exit:
        return False
    is_free = hero.cell not in board.steering or any(piece.has(Carries) for piece in world.met_in(hero.cell))
    return not (is_free and (hero.px, hero.py) == board.centre(hero.cell))


def glide(world: World, shunned: Container[int]) -> bool:
    """False if he is hurt on the way, or never stops."""
    hero, seen = world.hero, set[object]()
    while is_gliding(world):
        if hero.cell in shunned or (hero.px, hero.py, hero.heading) in seen:
            return False
        seen.add((hero.px, hero.py, hero.heading))
        for piece in world.met_in(hero.cell):
            if piece.has(Grants) and (world.board.counts_coins or not piece[Grants].score):
                take(world, piece)
        if world.board.plate_cells:
            weigh_plates(world)
        if world.drifting:
            come_to_rest(world)
        walk(world, 0, 0)
    return hero.cell not in shunned


def come_to_rest(world: World) -> None:
    for _ in range(_MOST_CELLS):
        world.drifting = {cell: (0, heading) for cell, (_, heading) in world.drifting.items()}
        drift(world)
        if world.board.plate_cells:
            weigh_plates(world)
        if not is_drifting(world):
            return
