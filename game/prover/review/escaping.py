"""What a cornered player does, whatever his route says."""

from game.prover.play.moves import WALKS, Trial, distance_to
from game.prover.review.pilot import Move, shot_at_nearest
from game.prover.review.route import may_cross
from game.prover.standards import Standard
from game.rules.buttons import Buttons
from game.rules.traits import Power
from game.rules.world import World

_ESCAPE_STEPS = 3


def escape(world: World) -> list[Move]:
    """The start of the short run that leaves him safest, with a parting shot or bomb if he has time for one."""
    openings = [[shot]] if (shot := shot_at_nearest(world)) else []
    if world.has_power(Power.BOMBS) and not world.bombs:
        openings.append([Move(Buttons(bomb=True), 1)])
    for opening in (*openings, []):
        trial = Trial(world.copy(), Standard.ANY)
        if all(move.make(trial) for move in opening) and (run := _run_for_it(trial)):
            return opening + (run if trial.world.bombs else run[:1])
    return []


def _run_for_it(start: Trial) -> list[Move]:
    runs, seen = [(start, list[Move]())], {start.world.hero.cell}
    for trial, moves in runs:
        for walk, offset in zip(WALKS, start.world.board.steps, strict=True) if len(moves) < _ESCAPE_STEPS else ():
            onward = trial.world.hero.cell + offset
            if onward not in seen and may_cross(trial.world, onward):
                seen.add(onward)
                if Move(walk).make(child := trial.branch()) and not child.world.hits:
                    runs.append((child, [*moves, Move(walk)]))
    safe = [(trial.world, moves) for trial, moves in runs[1:] if trial.world.hero.cell not in trial.world.danger]
    return max(safe, key=lambda run: _room(run[0]))[1] if safe else []


def _room(world: World) -> int:
    return min((distance_to(world, actor) for actor in world.actors if not actor.breed.is_soldier), default=0)
