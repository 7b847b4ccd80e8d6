"""The stretches of play that are worth trying next."""

import random
from collections.abc import Iterable, Iterator

from game.prover import roles
from game.prover.lines_of_fire import impacts, with_gates_open
from game.prover.play.legs import FreeLeg, Leg
from game.prover.play.moves import (
    Trial,
    aim,
    bomb_and_shelter,
    diagonals,
    distance_to,
    is_worth_a_bomb,
    shoot_at,
    volley,
)
from game.rules.actor import Actor
from game.rules.board import Board
from game.rules.buttons import IDLE, Buttons
from game.rules.geometry import TICKS_PER_CELL, UNIT, Cell
from game.rules.pushing import is_drifting
from game.rules.spells import BOLT_RANGE, BOLT_TICKS, EARSHOT
from game.rules.traits import (
    Breakable,
    Grants,
    Hurts,
    Lock,
    Power,
    Unmodelled,
)
from game.rules.world import World

_GUARD_RANGE = 9 * UNIT
_KITING_RANGE = 6 * UNIT
_RACE_STEP = 7  # ticks
_DISTRACTION_CHANCE = 0.1

Candidate = tuple[Trial, float]  # with a surcharge on those that are seldom needed


class Candidates:
    def __init__(self, board: Board, dice: random.Random) -> None:
        self.periods = roles.periods(board)
        self._dice = dice
        self._impacts: dict[object, dict[int, int]] = {}

    def after(self, trial: Trial, leg: Leg) -> Iterator[Candidate]:
        world = trial.world
        yield from _walks(trial, leg)
        if isinstance(leg, FreeLeg):  # Plans are of straight steps, so they miss what only a diagonal can do.
            yield from ((child, 0) for child in diagonals(trial))
        for ticks in self._pauses(world):
            child = trial.branch()
            if child.hold(IDLE, ticks):
                yield child, 0
        if world.hero.held:
            return
        if world.has_power(Power.BOMBS) and is_worth_a_bomb(world):
            for child in bomb_and_shelter(trial, lambda onward: onward not in leg.forbidden):
                yield child, 0.5
        is_watched = any(a.breed.mind != "wander" and distance_to(world, a) < _GUARD_RANGE for a in world.actors)
        if world.has_power(Power.CLOAK) and is_watched and world.tick >= world.hero.cloak_ready:
            child = trial.branch()
            if child.hold(Buttons(cloak=True), 1) and child.hold(IDLE, 1):
                yield child, 2
        yield from _strikes(trial, leg)
        if world.has_power(Power.FIRE) and world.actors and world.tick >= world.hero.fire_ready:
            yield from _shots(trial, leg)
            yield from _races(trial, leg) if isinstance(leg, FreeLeg) and world.board.plate_cells else ()
            yield from self._noises(trial, leg, is_watched)

    def _pauses(self, world: World) -> Iterator[int]:
        if is_busy(world) or self.periods:
            yield TICKS_PER_CELL
        if (
            world.timers
            or world.lapses
            or any(actor.breed.beat or actor.duty or world.hero.giant for actor in world.actors)
        ):
            yield 4 * TICKS_PER_CELL
        if self.periods:
            around = (world.board.at.get(world.hero.cell + offset, ()) for offset in world.board.steps)
            if world.darts or any(piece.has(Hurts) for pieces in around for piece in pieces):
                yield TICKS_PER_CELL // 3 + 1

    def _noises(self, trial: Trial, leg: Leg, is_watched: bool) -> Iterator[Candidate]:
        """A bolt at a wall that a guard will hear: where the leg wants him, or now and then anywhere."""
        world = trial.world
        is_wanted = leg.lure_score(world, world.hero.cell) is not None
        if not is_wanted and not (is_watched and self._dice.random() < _DISTRACTION_CHANCE):
            return
        key = (world.hero.cell, world.on, world.gone)
        if key not in self._impacts:
            self._impacts[key] = impacts(world)
        guards = [actor.cell for actor in world.actors if actor.breed.mind == "guard"]
        heard = [cell for cell in self._impacts[key] if any(world.board.apart(cell, g) <= EARSHOT + 1 for g in guards)]
        if heard:
            noise = min(heard, key=lambda cell: (leg.lure_score(world, cell) or 0) + 1.5 * self._dice.random())
            child = trial.branch()
            if child.hold(Buttons(fire=self._impacts[key][noise]), 1) and child.await_bolts():
                yield child, 1


def is_busy(world: World) -> bool:
    """Whether waiting changes anything, apart from what comes round each period."""
    is_carried = world.hero.cell in world.board.steering and world.hero.heading is not None
    return bool(
        world.actors or world.bombs or world.fires or world.timers or world.lapses or is_carried
    ) or is_drifting(world)


def obvious(trial: Trial, leg: Leg) -> list[Candidate]:
    """The step that the leg leads to, unless it fails or hurts."""
    walks = _walks(trial, leg, (lead,)) if (lead := leg.lead(trial.world)) is not None else ()
    return [walk for walk in walks if walk[0].world.hits == trial.world.hits]


def _walks(trial: Trial, leg: Leg, directions: Iterable[int] = range(4)) -> Iterator[Candidate]:
    world, cell = trial.world, trial.world.hero.cell
    for direction in directions:
        offset = world.board.steps[direction]
        if leg.may_step(cell, cell + offset) and _may_give_way(world, cell + offset):
            child = trial.branch()
            if child.walk(direction):
                yield child, 0
                if is_drifting(child.world) and (settled := child.branch()).await_drift():
                    yield settled, 0


def _strikes(trial: Trial, leg: Leg) -> Iterator[Candidate]:
    world, board = trial.world, trial.world.board
    can_fire = world.has_power(Power.FIRE) and world.tick >= world.hero.fire_ready
    for cell in sorted(leg.targets(world), key=lambda cell: board.apart(cell, world.hero.cell))[:2]:
        if cell - world.hero.cell in board.steps and (child := trial.branch()).touch(
            board.steps.index(cell - world.hero.cell)
        ):
            yield child, 0
        if can_fire and board.apart(cell, world.hero.cell) < 2 * BOLT_RANGE and (fired := shoot_at(trial, cell)):
            yield fired, 0


def _shots(trial: Trial, leg: Leg) -> Iterator[Candidate]:
    world = trial.world
    prey = leg.prey(world)
    monsters = [actor for actor in world.actors if not (actor.breed.is_soldier or actor.breed.shielded)]
    monsters.sort(key=lambda actor: (actor not in prey, distance_to(world, actor)))
    aimed = ((monster, degrees) for monster in monsters[:8] if (degrees := aim(world, monster)) is not None)
    for (monster, degrees), _ in zip(aimed, range(2), strict=False):
        if (child := volley(trial, monster)) or (monster.health > 1 and (child := volley(trial, monster, shots=1))):
            yield child, 0
        if monster.health > 1 and monster.left and distance_to(world, monster) < _KITING_RANGE:
            fired = trial.branch()
            if fired.hold(Buttons(fire=degrees), 1):
                yield from ((walked, -4) for walked, _ in _walks(fired, leg))


def _races(trial: Trial, leg: Leg) -> Iterator[Candidate]:
    """Fires at a monster behind a shut gate, then takes a step that may open the gate before the bolt gets there."""
    world = trial.world
    near = [actor for actor in leg.prey(world) if world.board.apart(world.hero.cell, actor.breed.post) <= BOLT_RANGE]
    ungated = with_gates_open(world) if near else world
    for monster in near:
        at_its_post = Actor(monster.id, monster.breed, *world.board.centre(monster.breed.post))
        degrees = aim(ungated, at_its_post) if aim(world, at_its_post) is None else None
        for pause in range(0, BOLT_TICKS - TICKS_PER_CELL, _RACE_STEP) if degrees is not None else ():
            fired = trial.branch()
            if fired.hold(Buttons(fire=degrees), 1) and fired.hold(IDLE, pause):
                for walked, _ in _walks(fired, leg):
                    if walked.await_bolts() and _health(walked.world, monster.id) < monster.health:
                        yield walked, 0


def _health(world: World, actor_id: int) -> int:
    return sum(actor.health for actor in world.actors if actor.id == actor_id)


def _may_give_way(world: World, cell: int) -> bool:
    flags = world.flags(cell)
    if flags & (Cell.WALL | Cell.PIT | Cell.BOMB):
        return False
    if flags & Cell.CRATE:
        return bool(world.hero.giant)
    if flags & Cell.BARRED:
        pieces = world.pieces_at(cell)
        return any(p[Lock].key in world.hero.keys if p.has(Lock) else p.has(Unmodelled) for p in pieces)
    if cell in world.boulders or not world.blocks_hero(cell):
        return True
    return any(
        p.has(Grants) or p.has(Unmodelled) or (world.hero.giant and p.has(Breakable)) for p in world.met_in(cell)
    )
