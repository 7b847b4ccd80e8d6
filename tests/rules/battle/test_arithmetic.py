import json
import math

from game.rules.battle import (
    Element,
    damage,
    effectiveness_of,
    experience_earned,
    experience_for,
    health_stat,
    level_at,
    other_stat,
)
from tests.support.places import SAMPLES

FOLDER = SAMPLES / "battle"


def sample(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


def test_all_300_damage_cases_with_their_16_rolls():
    cases = [json.loads(line) for line in (FOLDER / "damage.jsonl").read_text(encoding="utf-8").splitlines()]
    assert len(cases) == 300
    for case in cases:
        given = {name: case[name] for name in ("level", "power", "attack", "defense", "critical")}
        given["stab"] = case["move_type"] in case["attacker_types"]
        given["effectiveness"] = effectiveness_of(Element(case["move_type"]), map(Element, case["defender_types"]))
        assert [damage(**given, roll=roll) for roll in range(85, 101)] == case["rolls"], case


def test_the_type_chart():
    chart = {attack: {defender: effectiveness_of(attack, [defender]) for defender in Element} for attack in Element}
    assert chart == sample("type_chart.json")


def test_stats():
    for case in sample("stats.json"):
        given = case["base"], case["level"]
        assert (health_stat(*given), other_stat(*given)) == (case["hp"], case["other"])


def test_the_experience_curve_and_its_inverse():
    curve = {row["level"]: row["experience"] for row in sample("medium_slow.json")}
    assert {level: experience_for(level) for level in range(1, 101)} == curve
    assert all(
        level_at(needed) == level and level_at(needed - 1) == max(1, level - 1) for level, needed in curve.items()
    )
    assert level_at(10**12) == 100


def test_experience_earned_follows_the_formula():
    for base in (1, 64, 142, 608):
        for foe in range(1, 101):
            for winner in range(max(1, foe - 2), min(100, foe + 2) + 1):
                expected = math.floor(max(1, base * foe // 5) * ((2 * foe + 10) / (foe + winner + 10)) ** 2.5) + 1
                assert experience_earned(base_experience=base, foe_level=foe, winner_level=winner) == expected
