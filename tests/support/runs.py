"""A corridor and real winning runs of it, for tests of the leaderboards."""

from game.rules import Buttons, Run, format_replay
from game.rules.build import build_level
from game.rules.level import Placement
from game.rules.progress import Win
from tests.support.wins import PACK


def corridor(length=4):
    return build_level(length, 1, bytes(length), [Placement("start", 0, 0), Placement("exit", length - 1, 0)], {})


def corridor_win(wait=0, level=None, level_id="a", score=0):
    """Waits for `wait` ticks, then walks right to the exit."""
    run = Run(level or corridor())
    for tick in range(wait + 600):
        run.step(Buttons(right=tick >= wait))
        if run.world.outcome == "won":
            replay = run.replay(level_id, PACK.id, "/home/private/pack")
            return Win(level_id, replay.fingerprint, run.world.tick, format_replay(replay), score=score)
    raise AssertionError("walking right does not win this level")
