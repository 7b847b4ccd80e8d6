from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from game.rules.battle import TOP_EXPERIENCE, Creature, Lesson, encounter, experience_for, wild_foe
from game.rules.battle.events import Captured, Earned, Learned, LevelledUp
from game.rules.rng import Rng
from game.storage.species import bestiary
from tests.support.balance import win_rate
from tests.support.creatures import creature, move

CHAMPION = creature(move(power=250), name="champion", attack=255, speed=255, level=25)
WEAKLING = creature(move(power=1), name="weakling", health=1, defense=1, speed=1, level=25)


def test_a_win_captures_the_foe_at_its_level_and_earns_experience():
    result = encounter(CHAMPION, {}, [WEAKLING.species], 0)
    grown, caught = result.gains
    assert result.won
    assert caught.experience == experience_for(result.foe.level)
    assert result.events[-2:] == (Captured(True, True, False), Earned(grown.experience - CHAMPION.experience))


def test_a_loss_brings_and_costs_nothing():
    result = encounter(WEAKLING, {}, [CHAMPION.species], 0)
    assert (result.won, result.gains) == (False, ())


@pytest.mark.parametrize(("held", "is_kept"), [(10, True), (40, False)])
def test_a_second_capture_says_which_is_kept(held, is_kept):
    collection = {"weakling": Creature.at_level(WEAKLING.species, held)}
    assert Captured(False, is_kept, False) in encounter(CHAMPION, collection, [WEAKLING.species], 0).events


def test_a_new_level_brings_its_moves():
    new = move("fire")
    species = changed(CHAMPION.species, lessons=(*CHAMPION.species.lessons, Lesson(26, new), Lesson(27, move("ice"))))
    result = encounter(Creature(species, experience_for(26) - 1), {}, [WEAKLING.species], 0)
    assert result.events[-2:] == (LevelledUp(26), Learned(new))


def test_growth_stops_at_the_top_level():
    result = encounter(replace(CHAMPION, experience=TOP_EXPERIENCE), {}, [WEAKLING.species], 0)
    assert result.gains[0].experience == TOP_EXPERIENCE
    assert isinstance(result.events[-1], Captured)


@pytest.mark.parametrize(("level", "met"), [(1, {1}), (25, {23, 24, 25, 26, 27}), (100, {98, 99, 100})])
def test_foes_are_near_the_creatures_level(level, met):
    ours = Creature.at_level(CHAMPION.species, level)
    assert {encounter(ours, {}, [WEAKLING.species], seed).foe.level for seed in range(60)} == met


def test_foes_have_up_to_four_random_moves_that_they_know_and_one_in_128_is_shiny():
    late = changed(WEAKLING.species, id="late", lessons=(Lesson(60, move()),))
    rng, wickit = Rng(1), bestiary().species["wickit"]
    foes = [wild_foe([late, wickit], 25, rng) for _ in range(12_800)]
    assert {foe.species for foe in foes[:200]} == {wickit}
    assert {len(foe.moves) for foe in foes[:200]} == {4}
    assert {it for foe in foes[:200] for it in foe.moves} == set(wickit.moves_at(25))
    assert 75 <= sum(foe.shiny for foe in foes) <= 125


@pytest.mark.parametrize("starter", bestiary().starters)
def test_each_starter_wins_half_to_three_quarters_of_its_battles(starter):
    rates = [win_rate(starter, level, 1000) for level in (25, 50, 100)]
    assert all(0.5 <= rate <= 0.75 for rate in [*rates, win_rate(starter, 25, 1000, random_moves=True)])
