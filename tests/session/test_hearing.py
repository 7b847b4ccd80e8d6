import pytest

from game.rules.traits import Power, Says
from game.session.hearing import Hearing
from tests.support.ascii_level import ascii_world, play

LEGEND = {
    "C": ("character", {"text": "Hello."}),
    "W": ("character", {"text": "Wired.", "color": "blue"}),
    "Q": ("character", {"text": " "}),
    "s": ("sign", {"text": "Push it.", "after_losses": 2}),
    "f": ("spell", {"grants": "fire"}),
}


def nothing_hidden(x, y):
    return False


def said(hearing, world, hides=nothing_hidden, reveals=0):
    speaker = hearing.next_speaker(world, hides, reveals)
    return speaker and speaker[Says].text


def test_a_character_speaks_once_when_the_hero_is_near_and_not_again_on_a_retry():
    hearing, heard = Hearing(), []
    for _ in range(2):
        world = ascii_world("@....C.E", LEGEND)
        for _ in range(6):
            play(world, "12 right")
            heard.append(said(hearing, world))
    assert heard == [None, None, "Hello.", *[None] * 9]


@pytest.mark.parametrize("drawing", ["@#C.E", "@%C.E", "@Q..E", "@s..E", "@W.lE"])
def test_who_keeps_quiet_beside_the_hero(drawing):
    assert said(Hearing(), ascii_world(drawing, LEGEND)) is None


def test_a_wired_one_speaks_from_afar_but_only_once_its_roof_is_off():
    hearing, world = Hearing(), ascii_world("@l......WE", LEGEND)
    play(world, "12 right")
    assert said(hearing, world, lambda x, y: x > 5) is None
    assert said(hearing, world, reveals=1) == "Wired."


def test_two_speak_in_turn_and_change_no_fingerprint_or_hash():
    hearing, world, empty = Hearing(), ascii_world("C@C.E", LEGEND), ascii_world(".@..E")
    assert [said(hearing, world) for _ in range(3)] == ["Hello.", "Hello.", None]
    assert (world.level.fingerprint, world.state_hash()) == (empty.level.fingerprint, empty.state_hash())


def test_a_power_is_news_once():
    hearing, world = Hearing(), ascii_world("@f.E", LEGEND)
    assert hearing.next_power(world) is None
    play(world, "12 right")
    assert [hearing.next_power(world), hearing.next_power(world)] == [Power.FIRE, None]
