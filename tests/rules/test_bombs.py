import pytest

from tests.support.ascii_level import ascii_world, cell_of, play


def burning(world):
    return {world.board.xy(cell) for cell in world.fires}


def test_a_bomb_goes_off_after_60_ticks_in_a_cross_that_burns_for_15():
    world = ascii_world("...#...\n...@...\n.......\n.......\n......E", bombs=True)
    play(world, "1 bomb, 59")
    assert not world.fires
    play(world, "1")
    assert burning(world) == {(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (3, 2), (3, 3)}
    play(world, "14")
    assert world.fires
    play(world, "1")
    assert (world.fires, world.hero.lives) == ({}, 2)


def test_there_are_no_bombs_unless_the_map_says_so():
    assert "bomb" not in play(ascii_world("@.E"), "1 bomb")


def test_holding_the_button_lays_one_bomb():
    assert play(ascii_world("@....E", bombs=True), "40 bomb right").count("bomb") == 1


def test_it_breaks_the_first_crate_in_each_arm_and_spares_what_that_hid():
    world = ascii_world("xH@...E", {"H": ["crate", "coin", ("monster", {"speed": 0})]}, bombs=True)
    assert world.counts() == {"crate": 2, "start": 1, "exit": 1}
    play(world, "1 bomb, 36 right, 60")
    assert world.counts() == {"crate": 1, "start": 1, "exit": 1, "coin": 1, "monster": 1}


def test_bombs_set_each_other_off_at_once_and_a_crate_shields_from_the_whole_chain():
    world = ascii_world("xx@.....E", bombs=True)
    play(world, "1 bomb, 12 right, 1 bomb, 40 right")
    assert play(world, "7").count("blast") == 2
    assert (world.counts()["crate"], world.hero.lives) == (1, 3)


def test_he_walks_off_his_bomb_and_then_it_blocks_him():
    world = ascii_world(".@.....E", bombs=True)
    play(world, "3 right, 1 bomb, 9 right, 30 left")
    assert cell_of(world) == (2, 0)


@pytest.mark.parametrize(("health", "left"), [(1, []), (3, []), (7, [4])])
def test_a_blast_takes_three_health_once(health, left):
    world = ascii_world("m.@...E", {"m": ("monster", {"speed": 0, "health": health})}, bombs=True)
    play(world, "1 bomb, 36 right, 60")
    assert [actor.health for actor in world.actors] == left


@pytest.mark.parametrize(("mind", "survivors"), [("c", 0), ("u", 1)])
def test_a_chaser_walks_into_the_blast_and_a_cunning_one_keeps_out(mind, survivors):
    world = ascii_world(f"{mind}..@....#E", bombs=True)
    play(world, "1 bomb, 48 right, 26")
    assert len(world.actors) == survivors


def test_a_cunning_monster_runs_from_a_blast_unless_cornered():
    free, cornered = ascii_world("...u.@....#E", bombs=True), ascii_world("u.@....#E", bombs=True)
    for world in (free, cornered):
        play(world, "1 bomb, 48 right, 26")
    assert (len(free.actors), len(cornered.actors)) == (1, 0)


def test_clearing_the_level_opens_its_exit():
    world = ascii_world("m.@...C", {"C": ("exit", {"opens": "cleared"})}, bombs=True)
    play(world, "1 bomb, 59 right")
    assert world.outcome == "playing"
    play(world, "12 right")
    assert world.outcome == "won"


def test_a_giant_smashes_monsters_unhurt():
    world = ascii_world("@*.m.E")
    play(world, "60 right")
    assert (world.outcome, world.hits, world.actors) == ("won", 0, [])
