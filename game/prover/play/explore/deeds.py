"""What the hero does at the end of a walk. Each yields the moments that are worth going on from."""

import random
from collections.abc import Iterator

from game.prover.play.explore.ways import Way
from game.prover.play.moves import Trial, aim, distance_to, shelters, shoot_at, volley
from game.rules.bombs import FIRE_TICKS, FUSE_TICKS
from game.rules.breaking import is_cold
from game.rules.buttons import IDLE, Buttons
from game.rules.geometry import STILL, TICKS_PER_CELL, UNIT, Cell
from game.rules.pushing import is_drifting
from game.rules.traits import Power
from game.rules.world import World

_GUARD_RANGE = 14 * UNIT
_ROLLING_RANGE = 15  # cells
_WAITS = (1, 2, 4, 8, 20)  # in the time of a step
_WAITS_FOR_DRIFT = (4, 30, 30)


def is_rolling_near(world: World) -> bool:
    """A boulder may ride round for ever in some far room."""
    rolling = (cell for cell, (_, heading) in world.drifting.items() if heading != STILL)
    return any(world.board.apart(cell, world.hero.cell) < _ROLLING_RANGE for cell in rolling)


def enter(trial: Trial, dice: random.Random, way: Way) -> Iterator[Trial]:
    """Walks against what may give way. A boulder gets several pushes, and a giant goes on through crates."""
    world = trial.world
    if any(is_cold(world, piece) for piece in world.met_in(way.end)):
        if (touched := trial.branch()).touch(way.direction):
            yield touched
        return
    while (trial := trial.branch()).walk(way.direction):
        world = trial.world
        if is_drifting(world):
            if world.board.arrows:  # A belt may be switched under it.
                yield trial
            if not world.board.arrows or dice.random() < 0.6:
                yield from wait(trial, dice)
            return
        yield trial
        ahead = world.hero.cell + world.board.steps[way.direction]
        if not (ahead in world.boulders or (world.hero.giant and world.flags(ahead) & Cell.CRATE)):
            return
        if dice.random() < 0.2:
            return


def await_gate(trial: Trial, dice: random.Random, way: Way) -> Iterator[Trial]:
    """Something that is under way may open it, and not for long."""
    waited = trial.branch()
    for _ in range(dice.choice(_WAITS[-2:])):
        if not waited.hold(IDLE, TICKS_PER_CELL) or waited.world.hits > trial.world.hits:
            return
        if not waited.world.blocks_hero(way.end):
            yield from enter(waited, dice, way)
            return


def wait(trial: Trial, dice: random.Random) -> Iterator[Trial]:
    """Until a switch goes on or things come to rest, or for a while."""
    before, waited, was_drifting = trial.world, trial.branch(), is_rolling_near(trial.world)
    world = waited.world
    for _ in range(dice.choice(_WAITS_FOR_DRIFT if was_drifting else _WAITS)):
        if not waited.hold(IDLE, TICKS_PER_CELL) or world.hits > before.hits:
            return
        if world.on - before.on or (was_drifting and not is_drifting(world)):
            break
    yield waited


def shoot(trial: Trial, dice: random.Random, cell: int) -> Iterator[Trial]:
    ready = trial.branch()
    if ready.hold(IDLE, max(0, trial.world.hero.fire_ready - trial.world.tick)) and (fired := shoot_at(ready, cell)):
        yield fired


def bomb(trial: Trial, dice: random.Random) -> Iterator[Trial]:
    """Mostly he shelters until it has gone off."""
    laid = trial.branch()
    if not laid.hold(Buttons(bomb=True), 1):
        return
    ways, over = shelters(laid.world, lambda _: True), laid.world.tick + FUSE_TICKS + FIRE_TICKS // 2
    for way in dice.sample(ways, min(2, len(ways))) if dice.random() < 0.85 else ():
        hidden = laid.branch()
        is_over = all(map(hidden.walk, way)) and hidden.hold(IDLE, max(0, over - hidden.world.tick))
        if is_over and hidden.world.hits == trial.world.hits:
            yield hidden
            return
    yield laid


def fight(trial: Trial, dice: random.Random, wanted: int | None = None) -> Iterator[Trial]:
    """With whatever he has. Where there are guards, he may hide from them or make a noise instead."""
    world, cast = trial.world, trial.branch()
    guards = (actor for actor in world.actors if actor.breed.mind == "guard")
    is_watched = any(distance_to(world, guard) < _GUARD_RANGE for guard in guards)
    is_sly = wanted is None and is_watched and dice.random() < 0.6
    if is_sly and world.has_power(Power.CLOAK) and world.tick >= world.hero.cloak_ready and dice.random() < 0.2:
        if cast.hold(Buttons(cloak=True), 1) and cast.hold(IDLE, 1):
            yield cast
    elif is_sly and world.has_power(Power.FIRE):
        if cast.hold(Buttons(fire=dice.randrange(360)), 1) and cast.await_bolts():
            yield cast
            if any(was.goal != now.goal for was, now in zip(world.actors, cast.world.actors, strict=False)):
                yield from wait(cast, dice)
    elif fired := shoot_foe(trial, wanted, dice.choice((1, 2, 4))):
        yield fired
    else:
        yield from (bomb if world.has_power(Power.BOMBS) else wait)(trial, dice)


def shoot_foe(trial: Trial, wanted: int | None, shots: int) -> Trial | None:
    """At the wanted monster, or else the nearest that is in the clear."""
    world = trial.world
    if not world.has_power(Power.FIRE) or world.tick < world.hero.fire_ready or world.hero.held:
        return None
    foes = [actor for actor in world.actors if not (actor.breed.is_soldier or actor.breed.shielded)]
    foes.sort(key=lambda actor: (actor.id != wanted, distance_to(world, actor)))
    foe = next((actor for actor in foes[:3] if aim(world, actor) is not None), None)
    return volley(trial, foe, shots) if foe else None
