"""The runs that a player can race: their own best, and the designer's."""

import contextlib

from game.errors import MazewickError
from game.levels.packs.proofs import file_stem
from game.rules import Replay, parse_replay
from game.rules.progress import Progress, level_record
from game.rules.replay import RULES_VERSION
from game.session.mission import Mission
from game.session.opening import read_replay


def own_best(progress: Progress, mission: Mission, way_out: str) -> Replay | None:
    record = level_record(progress, mission.outline, mission.level_id)
    if best := record.best_run(mission.loaded.level.fingerprint, way_out):
        with contextlib.suppress(MazewickError):  # A replay from a newer game, by way of sync.
            return parse_replay(best.replay)
    return None


def designers_best(progress: Progress, mission: Mission, way_out: str) -> Replay | None:
    """The pack's quickest proof of that class of exit. It would give the way away, so the exit must be won first."""
    if not mission.pack or way_out not in level_record(progress, mission.outline, mission.level_id).exits:
        return None
    wanted, proofs = (mission.loaded.level.fingerprint, RULES_VERSION, way_out), []
    for path in sorted(mission.pack.proofs.glob(f"{file_stem(mission.level_id)}.*.replay")):
        with contextlib.suppress(MazewickError):
            proof = read_replay(path)
            if proof.result and (proof.fingerprint, proof.rules, proof.result.exit) == wanted:
                proofs.append(proof)
    return min(proofs, key=lambda proof: sum(ticks for ticks, _ in proof.inputs), default=None)
