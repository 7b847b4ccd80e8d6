import random
from dataclasses import replace

import pytest

from game.errors import MazewickError
from game.rules import Buttons, Run, World, format_replay, parse_inputs, parse_replay, play_back, step
from game.rules.actor import Actor
from game.rules.hero import Hero
from game.rules.replay import discrepancy
from game.rules.run import Playback
from game.rules.world import Assists
from tests.support.ascii_level import ascii_level
from tests.support.places import FORMATS

BUSY = ascii_level(
    """
    @..x$..w..#..)..
    .#.#O#.#.p#.....
    .r.R..^~..G...<.
    .#l#_#*#.u#..".S
    ..c...x...#....E
    """,
    bombs=True,
    fire=True,
    cloak=True,
)
ENDLESS = Assists(endless_lives=True)
SAMPLE = FORMATS / "replay-1.replay"


def mash(seed, ticks):
    dice = random.Random(seed)
    for _ in range(ticks // 10):
        held = [dice.random() < 0.3 for _ in range(5)]
        yield from [Buttons(*held, int(dice.random() * 360) if dice.random() < 0.1 else None, dice.random() < 0.1)] * 10


def mashed_run(seed, ticks):
    run = Run(BUSY, seed, ENDLESS)
    for buttons in mash(seed, ticks):
        run.step(buttons)
    return run


def test_the_state_hash_is_the_same_on_every_python_and_platform():
    assert mashed_run(1, 600).world.state_hash() == "6331f66b6d09dc34"


@pytest.mark.parametrize("seed", range(8))
def test_a_copy_is_complete_and_independent(seed):
    world = mashed_run(seed, 200).world
    before, twin = world.state_hash(), world.copy()
    for original, copied, kind in [
        (world, twin, World),
        (world.hero, twin.hero, Hero),
        *[(a, a.copy(), Actor) for a in world.actors],
    ]:
        assert all(getattr(original, n) == getattr(copied, n) for n in {*kind.__slots__} - {"hero", "actors", "events"})
    for buttons in mash(99, 300):
        step(twin, buttons)
    assert world.state_hash() == before
    for buttons in mash(99, 300):
        step(world, buttons)
    assert world.state_hash() == twin.state_hash()


@pytest.mark.parametrize("seed", range(4))
def test_rewinding_restores_each_tick_and_the_replay_stays_valid(seed):
    run, hashes = Run(BUSY, seed, ENDLESS), []
    for buttons in mash(seed, 300):
        hashes[run.world.tick :] = [run.world.state_hash()]
        run.step(buttons)
    while run.world.tick > 100:
        run.rewind(3)
        assert run.world.state_hash() == hashes[run.world.tick]
    for buttons in mash(7, 100):
        run.step(buttons)
    replay = parse_replay(format_replay(run.replay("a\nb: c")))
    assert (replay, replay.rewound) == (run.replay("a\nb: c"), True)
    assert play_back(BUSY, replay).state_hash() == run.world.state_hash()


def test_a_loss_can_be_rewound_to_the_start():
    run = Run(ascii_level("@.E", time_limit=1))
    for _ in range(99):
        run.step(Buttons())
    run.rewind()
    assert (run.world.outcome, run.world.tick) == ("playing", 59)
    run.rewind(999)
    assert run.world.tick == 0


def test_seeking_goes_both_ways():
    playback = Playback(BUSY, mashed_run(2, 400).replay())
    for tick in (390, 10, 200):
        playback.seek(tick)
        assert playback.world.state_hash() == mashed_run(2, tick).world.state_hash()


def test_inputs_as_people_type_them():
    typed = "\ufeff# go\r\n  24\tRIGHT  # on\r\n\r\n1 fire = -45.2 Bomb\r0 up\n060"
    assert parse_inputs(typed) == ((24, Buttons(right=True)), (1, Buttons(bomb=True, fire=315)), (60, Buttons()))


@pytest.mark.parametrize("line", ["right", "-1 up", "1.5 up", "3 jump", "1 fire", "1 fire=nan", "9" * 5000, "seed: x"])
def test_a_bad_line_is_named(line):
    with pytest.raises(MazewickError, match=r"run\.txt, line 2"):
        parse_replay(f"# fine\n{line}\n", "run.txt")


def test_a_replay_of_format_1_opens_and_says_when_its_level_has_changed():
    replay = parse_replay(SAMPLE.read_text(encoding="utf-8"))
    assert (replay.level, replay.result.outcome, replay.result.score) == ("sample", "won", 1)
    assert discrepancy(ascii_level("@$.E"), replay) is None
    assert "no longer reproduces" in discrepancy(ascii_level("@$#E"), replay)


def test_a_newer_replay_is_refused():
    with pytest.raises(MazewickError, match="newer"):
        parse_replay("format: 2\n1 up")


def test_a_replay_under_other_rules_says_so_however_it_ends():
    level = ascii_level("@.$E")
    replay = parse_replay(SAMPLE.read_text().replace("rules: 1", "rules: 99"))
    assert "newer rules (99, not 1), but the run ends the same" in discrepancy(level, replay)
    assert "no longer reproduces" in discrepancy(ascii_level("@..$E"), replay)
    assert "older rules (0, not 1), so it may play" in discrepancy(level, replace(replay, rules=0, result=None))
