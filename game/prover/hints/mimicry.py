"""Follows a route with the win's own presses, which keep its lures, its races and its pace in a fight."""

import math
from collections.abc import Iterator
from itertools import groupby

from game.prover import roles
from game.prover.play.moves import Trial, aim, distance_to
from game.prover.review.pilot import Move, Pilot, Position
from game.prover.review.route import Beat
from game.prover.standards import Standard
from game.rules.buttons import IDLE, Buttons
from game.rules.geometry import UNIT
from game.rules.world import World

_AS_THE_WIN = Move(IDLE, -1)  # stands for the presses from one beat to the next
_LONGEST_WAIT = 600  # ticks
_NEAR = 12 * UNIT
_ELSEWHERE = 4 * UNIT  # A monster further than this from its place is no more amiss.
_OUT_OF_STEP = 4 * _ELSEWHERE  # for a whole period


class Mimic(Pilot):
    """It plays as a pilot only where those presses fail, or he does not stand just as the win did."""

    def _options(self, at: Position) -> Iterator[tuple[float, Move]]:
        hero, beat = at.world.hero, self._route.beats[at.index]
        if beat.is_wins_own and (hero.px, hero.py) == (beat.before.hero.px, beat.before.hero.py):
            yield -math.inf, _AS_THE_WIN
        yield from super()._options(at)

    def _after(self, at: Position, move: Move, hits: int) -> Position | None:
        if move != _AS_THE_WIN:
            return super()._after(at, move, hits)
        route, trial = self._route, Trial(at.world.copy(), Standard.ANY)
        beats, beat, end = route.beats, route.beats[at.index], trial.world
        later = (index for index in range(at.index, len(beats)) if beats[index].before.tick > beat.before.tick)
        onward = next(later, None)
        then = route.end if onward is None else beats[onward].before
        for buttons, same in groupby(route.held[beat.before.tick - route.start.tick : then.tick - route.start.tick]):
            if not trial.hold(_aimed_anew(end, beat, buttons), len(list(same))):
                return None
        if end.hits > max(hits, route.hits_by(at.index)):
            return None
        if not end.exit and (onward is None or end.hero.cell != then.hero.cell):
            return None
        return Position(end, onward or at.index, move, at, (), at.ticks, tuple(trial.inputs))


def _aimed_anew(world: World, beat: Beat, buttons: Buttons) -> Buttons:
    if buttons.fire is None or beat.aim is None:
        return buttons
    now = next((aim(world, actor) for actor in world.actors if actor.id == beat.target), None)
    return buttons if now is None else buttons._replace(fire=(buttons.fire + now - beat.aim) % 360)


def ticks_to_cue(world: World, then: World) -> int:
    """How long he should stand, unhurt, until the traps and the monsters near him are most as they were then."""
    periods = roles.periods(world.board)
    near = {actor.id: actor for actor in then.actors if distance_to(then, actor) < _NEAR}

    def unlikeness(now: World) -> float:
        offsets = ((now.tick - then.tick) % period / period for period in periods)
        amiss = sum(min(offset, 1 - offset) for offset in offsets) * _OUT_OF_STEP
        for actor in now.actors:
            if was := near.get(actor.id):
                apart = abs(actor.px - was.px) + abs(actor.py - was.py)
                amiss += min(_ELSEWHERE, apart + UNIT * (actor.facing != was.facing))
        return amiss

    trial = Trial(world.copy(), Standard.ANY)
    best = unlikeness(world), 0
    for ticks in range(1, _LONGEST_WAIT):
        if not best[0] or not trial.hold(IDLE, 1) or trial.world.hits > world.hits:
            break
        best = min(best, (unlikeness(trial.world), ticks))
    return best[1]
