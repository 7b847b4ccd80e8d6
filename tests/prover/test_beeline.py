from game.prover.verdicts import Task, survey
from game.rules import play_back
from game.rules.build import build_level
from game.rules.level import Placement

SIDE = 1000


def test_a_huge_map_is_won_by_way_of_its_key_with_no_search():
    placements = [
        Placement("start", 500, 500),
        Placement("wall", 505, 490, height=21),
        Placement("key", 510, 500),
        Placement("trap", 510, 501),
        Placement("exit", 510, 520),
    ]
    level = build_level(SIDE, SIDE, bytes(SIDE * SIDE), placements, {"lives": 1})
    (verdict,) = survey(Task(level)).exits
    assert verdict.verdict == "beatable"
    assert play_back(level, verdict.proof).outcome == "won"
