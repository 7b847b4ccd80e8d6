from dataclasses import replace

import pytest

from game.rules.battle import Element, Encounter, Side, encounter
from game.rules.battle.events import Attacked, Captured, Earned, Fainted, Hit, Learned, LevelledUp, Missed, Stalled
from game.storage.settings import Settings
from tests.support.creatures import creature, move

pytestmark = pytest.mark.display


def play(events, foe=None):
    from game.session.battle_script import BattlePlayback
    from game.views.den.pictures import piece
    from game.views.den.scene import SMALLEST_SCENE, BattleScene

    sprite = piece("sprites", "wickit").crop((0, 0, 48, 48))
    playback = BattlePlayback(Encounter(creature(), foe or creature(), True, tuple(events), ()))
    return playback, BattleScene(*SMALLEST_SCENE, dict.fromkeys(Side, sprite))


def test_each_type_of_attack_looks_different():
    frames = set()
    for element in Element:
        playback, scene = play([Attacked(Side.OURS, move(element))])
        playback.advance(playback.beat.seconds + 0.7)
        frames.add(scene.paint(playback, 0, Settings()).tobytes())
    assert len(frames) == len(Element)


def test_every_event_has_a_line_that_fades_in_and_out_and_can_be_painted():
    events = [
        *[Attacked(Side.FOE, move("rock")), Missed(Side.OURS), Hit(Side.OURS, 0, 140, 0, False), Stalled()],
        *[Hit(Side.FOE, 140, 0, 2, True), Fainted(Side.FOE), Captured(False, False, True), Earned(1234)],
        *[LevelledUp(51), Learned(move("ice"))],
    ]
    playback, scene = play(events, replace(creature(), shiny=True))
    opacities = {}
    while not playback.is_over:
        opacities.setdefault(playback.beat.text, []).append(playback.opacity)
        scene.paint(playback, playback.age, Settings())
        playback.advance(0.04)
    assert len(opacities) == len(events) + 2
    assert all(max(seen[0], seen[-1]) < 0.3 and max(seen) == 1 for seen in opacities.values())
    assert "A critical hit! A weak spot! Wild Dummy takes 140 damage." in opacities
    assert (playback.health(Side.FOE), playback.after[Side.OURS].level) == (0, 51)


@pytest.mark.parametrize("setting", ["shake", "flashing"])
def test_shake_and_flash_can_be_turned_off(setting):
    playback, scene = play([Hit(Side.FOE, 10, 130, 2, True)])
    playback.advance(playback.beat.seconds + 0.03)
    assert scene.paint(playback, 0, Settings(**{setting: False})) != scene.paint(playback, 0, Settings())


def test_the_bars_end_where_the_rules_did():
    from game.session.battle_script import BattlePlayback

    battle = encounter(creature(), {}, [creature().species], 3)
    playback = BattlePlayback(battle)
    playback.advance(1000)
    last = {event.side: event.health for event in battle.events if isinstance(event, Hit)}
    assert {side: playback.health(side) for side in Side} == last
