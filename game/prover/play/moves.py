"""Short stretches of play on copies of the world. Each begins and ends with the hero on a cell's centre."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import product

from game.prover.plan.gliding import is_gliding
from game.prover.standards import Standard, falls_short
from game.rules.actor import Actor
from game.rules.bombs import FIRE_TICKS, FUSE_TICKS, blast_of
from game.rules.buttons import IDLE, Buttons
from game.rules.geometry import HALF, SPEED, TICKS_PER_CELL, UNIT, degrees_to, velocity
from game.rules.inputs import Inputs, each_tick, stretches
from game.rules.pushing import LEAN_TICKS, is_drifting
from game.rules.spells import BOLT_SPEED, BOLT_TICKS, FIRE_COOLDOWN, meets_wall
from game.rules.step import step
from game.rules.world import World

WALKS = (Buttons(right=True), Buttons(down=True), Buttons(left=True), Buttons(up=True))  # as `Board.steps`
_DIAGONAL_TICKS = round(TICKS_PER_CELL * math.sqrt(2))
_LONGEST_SLIDE = 200 * TICKS_PER_CELL
_MOST_SHOTS = 4
_MOST_SHELTERS = 3


class Trial:
    """A copy of a world, and the inputs that led to it from its parent."""

    __slots__ = ("inputs", "parent", "standard", "world")

    def __init__(self, world: World, standard: Standard, parent: Trial | None = None) -> None:
        self.world = world
        self.standard = standard
        self.parent = parent
        self.inputs: list[tuple[int, Buttons]] = []

    def branch(self) -> Trial:
        return Trial(self.world.copy(), self.standard, self)

    def lineage(self, since: Trial | None = None) -> Iterator[Trial]:
        """Itself, then its parent, and so on."""
        trial: Trial | None = self
        while trial and trial is not since:
            yield trial
            trial = trial.parent

    def shorten(self, to: Trial) -> None:
        """Lets go of the worlds between it and an ancestor."""
        self.inputs = [piece for trial in list(self.lineage(since=to))[::-1] for piece in trial.inputs]
        self.parent = to

    def history(self) -> Inputs:
        pieces = [piece for trial in self.lineage() for piece in trial.inputs[::-1]]
        return stretches(each_tick(tuple(pieces[::-1])))

    def hold(self, buttons: Buttons, ticks: int) -> bool:
        """False if that spoils the run."""
        world, began = self.world, self.world.tick
        for _ in range(ticks):
            step(world, buttons)
            if falls_short(world, self.standard):
                return False
        self.inputs.append((world.tick - began, buttons))
        return True

    def await_bolts(self) -> bool:
        while self.world.outcome == "playing" and (self.world.bolts or self.world.hero.held):
            if not self.hold(IDLE, 4):
                return False
        return True

    def walk(self, direction: int) -> bool:
        """One cell along `Board.steps[direction]`, pushing or opening whatever gives way."""
        world, hero, buttons = self.world, self.world.hero, WALKS[direction]
        left, began = hero.cell, world.tick
        for _ in range(TICKS_PER_CELL + LEAN_TICKS + 1):
            step(world, buttons)
            if falls_short(world, self.standard):
                return False
            if world.exit or (hero.cell != left and _is_centred(hero.py if direction % 2 else hero.px)):
                self.inputs.append((world.tick - began, buttons))
                return hero.heading is None or self._wait_while(is_gliding)
        return False

    def touch(self, direction: int) -> bool:
        return self.hold(WALKS[direction], 2)

    def await_drift(self) -> bool:
        return self._wait_while(is_drifting)

    def _wait_while(self, is_busy: Callable[[World], bool]) -> bool:
        """False if it never ends."""
        for _ in range(_LONGEST_SLIDE):
            if not is_busy(self.world) or self.world.exit:
                return True
            if not self.hold(IDLE, 1):
                return False
        return False


def _is_centred(position: int) -> bool:
    """As nearly as whole ticks allow: a diagonal leaves him a little off."""
    return abs(position % UNIT - HALF) <= SPEED // 2


def diagonals(trial: Trial) -> Iterator[Trial]:
    world, stride = trial.world, trial.world.board.stride
    for dx, dy in product((1, -1), repeat=2):
        if not any(
            world.blocks_hero(world.hero.cell + offset) or world.hero.cell + offset in world.board.floors
            for offset in (dx, dy * stride, dx + dy * stride)
        ):
            child = trial.branch()
            if child.hold(Buttons(up=dy < 0, down=dy > 0, left=dx < 0, right=dx > 0), _DIAGONAL_TICKS):
                yield child


def bomb_and_shelter(trial: Trial, may_enter: Callable[[int], bool]) -> Iterator[Trial]:
    """Lays a bomb, then for a few nearby safe cells, walks there and waits until the fire is out."""
    laid = trial.branch()
    if not laid.hold(Buttons(bomb=True), 1):
        return
    yield laid
    over = laid.world.tick + FUSE_TICKS + FIRE_TICKS // 2
    ways = shelters(laid.world, may_enter)
    # With monsters about, the farthest shelter is often the one that they cannot reach in time.
    for way in dict.fromkeys(ways[: _MOST_SHELTERS - 1] + ways[-1:] if laid.world.actors else ways[:1]):
        sheltered = laid.branch()
        if all(sheltered.walk(direction) for direction in way) and sheltered.hold(IDLE, over - sheltered.world.tick):
            yield sheltered


def shelters(world: World, may_enter: Callable[[int], bool]) -> list[tuple[int, ...]]:
    ways: dict[int, tuple[int, ...]] = {world.hero.cell: ()}
    queue, found = [world.hero.cell], []
    for cell in queue:
        for direction, offset in enumerate(world.board.steps):
            onward = cell + offset
            if onward not in ways and not world.blocks_hero(onward) and may_enter(onward):
                ways[onward] = (*ways[cell], direction)
                if onward not in world.danger:
                    found.append(ways[onward])
                if len(ways[onward]) < (FUSE_TICKS - 1) // TICKS_PER_CELL:
                    queue.append(onward)
    return found


def is_worth_a_bomb(world: World) -> bool:
    if world.hero.cell in world.bombs:
        return False
    return bool(blast_of(world, world.hero.cell)[1]) or any(distance_to(world, a) <= 5 * UNIT for a in world.actors)


def distance_to(world: World, actor: Actor) -> int:
    return abs(actor.px - world.hero.px) + abs(actor.py - world.hero.py)


def volley(trial: Trial, target: Actor, shots: int = _MOST_SHOTS) -> Trial | None:
    """Stands and fires at one monster while there is a clear line to it."""
    if aim(trial.world, target) is None:
        return None
    firing = trial.branch()
    world = firing.world
    for _ in range(min(shots, target.health)):
        moved = next((actor for actor in world.actors if actor.id == target.id), None)
        degrees = aim(world, moved) if moved else None
        if degrees is None:
            break
        if not (firing.hold(Buttons(fire=degrees), 1) and firing.hold(IDLE, FIRE_COOLDOWN - 1)):
            return None
    return firing if firing.await_bolts() else None


def shoot_at(trial: Trial, cell: int) -> Trial | None:
    """Fires at the middle of a cell, and waits to see."""
    world, fired = trial.world, trial.branch()
    px, py = world.board.centre(cell)
    dx, dy = px - world.hero.px, py - world.hero.py
    is_fired = (dx or dy) and fired.hold(Buttons(fire=degrees_to(dx, dy)), 1) and fired.await_bolts()
    return fired if is_fired and (fired.world.on, fired.world.gone) != (world.on, world.gone) else None


def aim(world: World, target: Actor) -> int | None:
    """The angle that leads a target, if nothing is in the way."""
    hero = world.hero
    flight = int(math.hypot(target.px - hero.px, target.py - hero.py)) // BOLT_SPEED
    if flight > BOLT_TICKS:
        return None
    lead = min(flight * target.breed.speed, target.left + HALF) if target.left else 0
    across, down = target.px + target.dx * lead - hero.px, target.py + target.dy * lead - hero.py
    degrees = round(math.degrees(math.atan2(-down, across))) % 360
    dx, dy = velocity(degrees, BOLT_SPEED)
    soldiers = [actor for actor in world.actors if actor.breed.is_soldier]
    for tick in range(flight - 2):
        px, py = hero.px + dx * tick, hero.py + dy * tick
        if meets_wall(world, px, py, dx, dy) or any(max(abs(s.px - px), abs(s.py - py)) <= HALF for s in soldiers):
            return None
    return degrees
