from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.battle import Element, Side, damage, fight
from game.rules.battle.events import Attacked, Fainted, Hit, Missed, Stalled
from game.rules.rng import Rng
from tests.support.creatures import creature, move


def openings(ours, foe, count):
    """The first attack of many battles, and what came of it."""
    return [fight(ours, foe, Rng(seed)).events[:2] for seed in range(count)]


def test_the_faster_goes_first_and_a_tie_goes_either_way():
    quick, slow = creature(speed=90), creature()
    assert {attack.side for attack, _ in openings(quick, slow, 20)} == {Side.OURS}
    assert {attack.side for attack, _ in openings(slow, quick, 20)} == {Side.FOE}
    assert {attack.side for attack, _ in openings(slow, slow, 20)} == set(Side)


def test_only_the_chosen_moves_are_used_each_about_as_often():
    moves = [move(power=power) for power in range(100, 160, 10)]
    ours = replace(creature(*moves, speed=99), chosen=(moves[0].id, moves[2].id, "forgotten"))
    used = Counter(attack.move for attack, _ in openings(ours, creature(), 400))
    assert set(used) == {moves[0], moves[2]}
    assert min(used.values()) > 160


def test_accuracy_and_critical_hits_come_at_their_odds():
    results = [result for _, result in openings(creature(move(accuracy=70), speed=99), creature(level=1), 5000)]
    hits = [result for result in results if isinstance(result, Hit)]
    assert len(hits) / len(results) == pytest.approx(0.7, abs=0.02)
    assert sum(hit.critical for hit in hits) / len(hits) == pytest.approx(1 / 24, abs=0.008)


@pytest.mark.parametrize(("category", "attack", "defense"), [("physical", 155, 45), ("special", 125, 65)])
def test_a_hit_uses_its_stats_the_bonus_both_types_and_every_roll(category, attack, defense):
    ours = creature(move("water", 90, None, category), types="water", attack=150, special_attack=120, speed=99)
    foe = creature(types="fire rock", defense=40, special_defense=60)
    dealt = {hit.damage for _, hit in openings(ours, foe, 300) if not hit.critical}
    fixed = {"level": 50, "power": 90, "stab": True, "effectiveness": 4, "critical": False}
    assert dealt == {damage(**fixed, attack=attack, defense=defense, roll=roll) for roll in range(85, 101)}


def test_where_neither_can_hurt_the_other_they_scuffle():
    events = fight(creature(move("normal")), creature(move("ghost"), types="ghost"), Rng(0)).events
    assert [event.damage for event in events[:4] if isinstance(event, Hit)] == [0, 0]
    assert events[4] == Stalled()
    assert isinstance(events[-1], Fainted)


def test_one_who_cannot_hurt_the_other_loses():
    result = fight(creature(move("electric")), creature(types="ground"), Rng(0))
    assert result.winner is Side.FOE
    assert Stalled() not in result.events


elements, amounts = st.sampled_from(Element), st.sampled_from([1, 80, 255])
moves = st.builds(move, elements, amounts, st.sampled_from([1, 100, None]))
creatures = st.builds(
    creature,
    moves,
    types=elements,
    level=st.sampled_from([1, 50, 100]),
    health=amounts,
    attack=amounts,
    defense=amounts,
)


@settings(max_examples=100)
@given(creatures, creatures, st.integers(0, 2**64))
def test_every_battle_ends_soon_and_its_events_add_up(ours, foe, seed):
    result = fight(ours, foe, Rng(seed))
    assert result == fight(ours, foe, Rng(seed))
    attacks = sum(isinstance(event, Attacked) for event in result.events)
    assert attacks == sum(isinstance(event, Hit | Missed) for event in result.events) <= 48
    health = {Side.OURS: ours.stats.health, Side.FOE: foe.stats.health}
    for hit in (event for event in result.events if isinstance(event, Hit)):
        health[hit.side] = max(0, health[hit.side] - hit.damage)
        assert hit.health == health[hit.side]
    assert health[result.winner] > health[result.winner.other] == 0
    assert result.events[-1] == Fainted(result.winner.other)
