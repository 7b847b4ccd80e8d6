"""One tick of the rules."""

from game.rules.bombs import burn, lay_bomb
from game.rules.buttons import Buttons
from game.rules.contact import stand
from game.rules.darts import fire_turrets, fly_darts
from game.rules.events import Event, EventKind
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.harm import lose
from game.rules.minds.moving import move_actors
from game.rules.pushing import drift
from game.rules.spells import cast_cloak, cast_fire, fly_bolts
from game.rules.traits import Power
from game.rules.walking import walk
from game.rules.wiring import run_down, weigh_plates
from game.rules.world import World

_BOMB, _FIRE, _CLOAK = 1, 2, 4
_HURRY_TICKS = 10 * TICKS_PER_SECOND


def step(world: World, buttons: Buttons) -> list[Event]:
    """Advances the world in place and says what happened. A finished world stays as it is."""
    events: list[Event] = []
    world.events = events
    if world.outcome != "playing":
        return events
    hero, board = world.hero, world.board
    world.tick += 1
    if world.time_left is not None:
        world.time_left -= 1

    up, down, left, right, bomb, fire, cloak = buttons
    held = bomb * _BOMB | (fire is not None) * _FIRE | cloak * _CLOAK if bomb or cloak or fire is not None else 0
    if held != hero.held:
        _act(world, held & ~hero.held, fire or 0)
        hero.held = held
    if hero.cloaked_until == world.tick:
        world.tell_of(EventKind.UNCLOAK, hero)
    walk(world, right - left, down - up)
    if world.exit is not None:
        return events

    if world.actors:
        move_actors(world)
    if world.drifting:
        drift(world)
    if world.bolts:
        fly_bolts(world)
    if world.darts:
        fly_darts(world)
    if board.salvos:
        fire_turrets(world)
    if world.bombs or world.fires:
        burn(world)
    if board.plate_cells:
        weigh_plates(world)
    if world.lapses:
        run_down(world)
    while world.timers and world.timers[0][0] <= world.tick:
        (_, index, repeats), world.timers = world.timers[0], world.timers[1:]
        piece = board.pieces[index]
        piece.kind.on_timer(world, piece, repeats)
    if hero.cell in board.at and hero.lives:
        stand(world, hero, hero.cell)
    if world.time_left is not None and world.time_left <= _HURRY_TICKS:
        _count_down(world, world.time_left)
    return events


def _act(world: World, pressed: int, degrees: int) -> None:
    if pressed & _BOMB and world.has_power(Power.BOMBS):
        lay_bomb(world)
    if pressed & _FIRE and world.has_power(Power.FIRE):
        cast_fire(world, degrees)
    if pressed & _CLOAK and world.has_power(Power.CLOAK):
        cast_cloak(world)


def _count_down(world: World, ticks_left: int) -> None:
    if ticks_left <= 0:
        lose(world, "time")
    elif ticks_left % TICKS_PER_SECOND == 0:
        world.tell_of(EventKind.HURRY, world.hero)
