"""The mind that guards and soldiers share: watch, suspect, hunt, fight, search, and go back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.actor import FULL_SUSPICION, Actor, Duty
from game.rules.events import EventKind
from game.rules.geometry import HALF, UNIT, bearing
from game.rules.harm import wound
from game.rules.minds.paths import FAR, NEAR, head_for, walk_beat
from game.rules.sight import first_seen, is_clear, is_concealed, sees

if TYPE_CHECKING:
    from game.rules.world import World

_SUSPICION_RISE: Final = 2  # full in 0.75 s; it drains at half the rate
_LOOKS: Final = 4
_LOOK_TICKS: Final = 30
_GLANCE_TICKS: Final = 6  # how often the two sides look for each other
_REACH: Final = UNIT * 5 // 4
_CLASH_TICKS: Final = 45
WOUND_TICKS: Final = 4 * _CLASH_TICKS  # three wounds take nine seconds: time for the hero to step in

Sides = tuple[dict[int, Actor], dict[int, Actor]]


def running_speed(speed: int) -> int:
    return min(speed * 3 // 2, HALF)


def sides_by_cell(world: World) -> Sides | None:
    """Monsters and soldiers by cell, on the ticks when they look for each other."""
    if world.tick % _GLANCE_TICKS:
        return None
    sides: Sides = ({}, {})
    for actor in world.actors:
        sides[actor.breed.is_soldier][actor.cell] = actor
    return sides


def keep_watch(world: World, actor: Actor, sides: Sides | None) -> None:
    """What a guard does every tick, whether it walks or stands."""
    if not actor.health:
        return
    if sees(world, actor, world.hero.cell) and not is_concealed(world, actor):
        _notice_hero(world, actor)
    elif actor.suspicion and actor.duty != Duty.HUNT:
        actor.suspicion -= 1
    if actor.duty == Duty.FIGHT:
        _fight(world, actor)
    elif sides and actor.duty != Duty.HUNT:
        foe = first_seen(world, actor, sides[not actor.breed.is_soldier])
        if foe is not None:
            _engage(actor, foe)


def choose(world: World, actor: Actor) -> int:
    if actor.duty == Duty.PATROL:
        return walk_beat(world, actor) if actor.breed.beat else _keep_post(world, actor)
    if actor.duty == Duty.FIGHT and actor.swing:
        return actor.cell
    if actor.looks == _LOOKS:
        onward = head_for(world, actor, actor.goal, NEAR)
        if any(foe.id == actor.foe and onward in (foe.cell, foe.target) for foe in world.actors if actor.foe >= 0):
            actor.path = ()  # They fight from neighbouring cells, so that a bolt can tell them apart.
            return actor.cell
        if onward != actor.cell:
            _face(world, actor, actor.goal)
            return onward
    _look_round(actor)
    return actor.cell


def make_noise(world: World, cell: int, earshot: int) -> None:
    x, y = world.board.xy(cell)
    for actor in world.actors:
        from_x, from_y = world.board.xy(actor.cell)
        if (x - from_x) ** 2 + (y - from_y) ** 2 <= earshot**2:
            draw_to(world, actor, cell)


def draw_to(world: World, actor: Actor, cell: int) -> None:
    if actor.breed.mind == "guard" and actor.duty <= Duty.INVESTIGATE:
        _set_duty(actor, Duty.INVESTIGATE, cell)
        _face(world, actor, cell)


def _set_duty(actor: Actor, duty: int, goal: int) -> None:
    if duty != actor.duty or goal != actor.goal:
        actor.path = ()
    actor.duty, actor.goal, actor.looks, actor.rest = duty, goal, _LOOKS, 0
    if duty != Duty.FIGHT:
        actor.foe, actor.swing = -1, 0


def _face(world: World, actor: Actor, cell: int) -> None:
    if cell != actor.cell:
        (x, y), (from_x, from_y) = world.board.xy(cell), world.board.xy(actor.cell)
        actor.facing = bearing(x - from_x, y - from_y)


def _notice_hero(world: World, actor: Actor) -> None:
    if actor.suspicion < FULL_SUSPICION and actor.duty != Duty.HUNT:
        if not actor.suspicion:
            world.tell_of(EventKind.SUSPECT, actor)
        actor.suspicion = min(FULL_SUSPICION, actor.suspicion + _SUSPICION_RISE)
        if actor.suspicion < FULL_SUSPICION:
            return
        world.spotted += 1
        world.tell_of(EventKind.SPOTTED, actor)
    _set_duty(actor, Duty.HUNT, world.hero.cell)
    _face(world, actor, world.hero.cell)


def _keep_post(world: World, actor: Actor) -> int:
    onward = head_for(world, actor, actor.breed.post, FAR) if actor.cell != actor.breed.post else actor.cell
    if onward == actor.cell:
        actor.facing = actor.breed.facing
        actor.rest = 2 * _LOOK_TICKS
    return onward


def _look_round(actor: Actor) -> None:
    if not actor.looks:
        _set_duty(actor, Duty.PATROL, actor.breed.post)
        actor.suspicion = min(actor.suspicion, FULL_SUSPICION // 2)
        return
    if actor.looks < _LOOKS:
        actor.facing = (actor.facing + 90) % 360
    actor.looks -= 1
    actor.rest = _LOOK_TICKS


def _engage(actor: Actor, foe: Actor) -> None:
    _set_duty(actor, Duty.FIGHT, foe.cell)
    actor.foe = foe.id


def _fight(world: World, actor: Actor) -> None:
    foe = next((other for other in world.actors if other.id == actor.foe), None)
    if foe is None:
        _set_duty(actor, Duty.PATROL, actor.breed.post)
        return
    if not _within_reach(world, actor, foe):
        actor.swing = 0
        if foe.cell != actor.goal and sees(world, actor, foe.cell):
            _engage(actor, foe)
        return
    _engage(actor, foe)
    _face(world, actor, foe.cell)
    if foe.breed.mind != "guard":
        foe.rest = max(foe.rest, 2)  # held at sword's length
    elif foe.duty <= Duty.INVESTIGATE:
        _engage(foe, actor)
    actor.swing += 1
    if actor.swing % _CLASH_TICKS == 0:
        world.tell_of(EventKind.CLASH, actor)
    if actor.swing % WOUND_TICKS == 0:
        wound(world, foe, 1)
        if foe.health and foe.breed.mind != "guard":
            wound(world, actor, 1)  # A beast has no fight of its own to run, so it bites back here.


def _within_reach(world: World, actor: Actor, foe: Actor) -> bool:
    if abs(actor.px - foe.px) + abs(actor.py - foe.py) > _REACH:
        return False
    (x, y), (from_x, from_y) = world.board.xy(foe.cell), world.board.xy(actor.cell)
    return is_clear(world, actor.cell, x - from_x, y - from_y)
