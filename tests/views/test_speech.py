import random

import pytest
from PIL import Image

from game.rules import format_replay
from tests.support.playing import play_drawing, walk

pytestmark = pytest.mark.display

LONG = " ".join(f"Word{number}" for number in range(400))
LEGEND = {
    "C": ("character", {"name": "The Butler", "portrait": "butler", "text": "Good evening.\n\nPress {bomb}."}),
    "A": ("character", {"name": "Ada", "portrait": "ada.png", "text": LONG}),
    "L": ("sign", {"text": LONG}),
    "s": ("sign", {"text": "Push it.", "after_losses": 2}),
    "f": ("spell", {"grants": "fire"}),
    "o": ("custom", {"name": "Pearl", "gives": "pearl", "signals": "sea"}),
    "b": ("custom", {"gives": "boots"}),
    "P": ("exit", {"opens": "switch", "color": "sea", "needs": "all"}),
    "M": ("exit", {"opens": "coins"}),
}
HALL = "@....C......E"


@pytest.fixture
def start(driver, tmp_path):
    return lambda drawing, **options: play_drawing(driver, tmp_path, drawing, LEGEND, **options)


def walk_and_draw(driver, ticks, key="RIGHT"):
    walk(driver, key, ticks)
    driver.draw()


def test_speech_stops_the_clock_and_outlasts_keys_meant_for_the_level(driver, start):
    play = start(HALL, bombs=True)
    driver.hold("RIGHT")
    driver.until(lambda: driver.screen is not play)
    stopped = play.world.tick
    driver.press("SPACE", "SPACE", "SPACE", "SPACE", "DOWN")
    driver.tick(90)
    assert {"The Butler", "Good evening."} <= set(driver.texts())
    driver.check_layout()
    driver.press("SPACE")
    driver.tick(30)
    assert driver.shows("Press Space.")
    driver.press("SPACE")
    assert (driver.screen, play.world.tick) == (play, stopped)
    driver.tick(5)
    assert "bomb" not in format_replay(play.attempt.replay())


@pytest.mark.parametrize("spell", ["click", "F", "SPACE"])
def test_a_player_who_fights_on_loses_no_page_until_he_pauses(driver, start, spell):
    play = start(HALL, bombs=True, fire=True)
    walk_and_draw(driver, 40)
    speech = driver.screen
    for pause in [20] * 12 + [45]:
        assert (driver.screen, speech.page) == (speech, 0) and speech is not play
        driver.click_at(5, 5) if spell == "click" else driver.press(spell)
        driver.tick(pause)
    driver.click_at(5, 5) if spell == "click" else driver.press(spell)
    assert speech.page == 1


def test_it_is_skipped_with_one_key_and_then_heard_only_when_asked_for(driver, start):
    play = start(HALL)
    walk_and_draw(driver, 40)
    driver.press("ESCAPE")
    walk_and_draw(driver, 30, "Z")
    walk_and_draw(driver, 40)
    driver.press("R")
    walk_and_draw(driver, 48)
    assert driver.screen is play
    assert driver.shows("Talk")
    driver.press("ENTER")
    assert driver.shows("The Butler")


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_every_word_is_shown_by_mouse_or_pad(driver, start, tmp_path, device):
    Image.new("RGB", (300, 200), "red").save(tmp_path / "ada.png")
    play, pad, shown = start("@A..E"), driver.plug_in(), []
    driver.tick(30)
    speech = driver.screen
    while driver.screen is speech:
        shown += speech.pages[speech.page]
        for _ in range(2):
            driver.click_at(5, 5) if device == "mouse" else pad.tap("a")
    assert (driver.screen, " ".join(shown)) == (play, LONG)


def test_pages_lose_no_letter_and_always_fit():
    from game.views import lettering
    from game.views.pages import pages_of

    chance = random.Random(1)
    for _ in range(25):
        text = "".join(chance.choices(["a", "Word. ", " ", "\n", "\r\n\r\n", "W" * 90, "é! "], k=chance.randrange(150)))
        pages = pages_of(text, 200, 3)
        assert "".join("".join(map("".join, pages)).split()) == "".join(text.split())
        assert all(len(page) <= 3 and max(map(lettering.width_of, page)) <= 200 for page in pages)


def test_a_long_sign_turns_pages_by_key_click_and_pad(driver, start):
    play, pad, shown = start("@L..E"), driver.plug_in(), []
    turns = [lambda: driver.press("ENTER"), lambda: driver.click(play.hud.sign), lambda: pad.tap("a")]
    while not play.hud.sign.offer.startswith("Again"):
        if shown:
            turns[len(shown) % 3]()
        play.hud.follow(play.world, play.stage)
        assert play.hud.sign.text not in shown
        shown.append(play.hud.sign.text)
        assert not driver.layout_faults()
    assert " ".join(shown).split() == LONG.split()


@pytest.mark.parametrize("way", ["retries", "losses", "help"])
def test_a_sign_waits_for_setbacks_or_a_call_for_help(driver, start, way):
    play = start("@s^.E", lives=1)
    for _ in range(2):
        walk_and_draw(driver, 2)
        assert not driver.shows("Push it.")
        if way == "help":
            play.hearing.ask_for_help()
            break
        walk_and_draw(driver, 30 if way == "losses" else 1)
        assert (play.world.outcome == "lost") == (way == "losses")
        driver.press("R")
    walk_and_draw(driver, 2)
    assert driver.shows("Push it.")


def test_a_spell_has_one_ceremony_and_then_the_mouse_aims(driver, start):
    play = start("@f......E")
    walk_and_draw(driver, 40)
    assert {"Fire", "Throw a bolt"} <= set(driver.texts())
    driver.check_layout()
    driver.press("ENTER", "R")
    walk_and_draw(driver, 20)
    assert driver.screen is play
    driver.click_at(*play.stage.to_screen(7, 0.5))
    driver.tick()
    assert play.world.bolts


def test_the_hud_shows_items_and_what_the_exit_waits_for(driver, start):
    start("M$$@ob.oP")
    walk_and_draw(driver, 1)
    assert {"2 left", "Pearl 0/2"} <= set(driver.texts())
    walk_and_draw(driver, 26)
    assert {"Pearl 1/2", "Boots"} <= set(driver.texts())
    walk_and_draw(driver, 30, "Z")
    assert not driver.shows("Boots")


@pytest.mark.parametrize(("switch", "is_counted"), [("plate", True), ("trigger", False)])
def test_the_hud_counts_no_lone_switch_that_cannot_be_seen(driver, tmp_path, switch, is_counted):
    legend = {"?": (switch, {"color": "blue"}), "X": ("exit", {"opens": "switch", "color": "blue"})}
    play_drawing(driver, tmp_path, "@...?.X", legend)
    walk_and_draw(driver, 1)
    assert driver.shows("0/1") == is_counted


def test_a_character_inside_a_wall_is_a_voice_with_no_figure(driver, tmp_path):
    voice = ("character", {"text": "Who goes there?", "color": "blue"})
    play = play_drawing(driver, tmp_path, "@.t....E\n#####V##", {"V": ["wall", voice]})
    walk_and_draw(driver, 90)
    assert driver.shows("Who goes there?")
    assert not play.stage.scene.shown(play.world, play.world.board.named("character"))


def test_pause_says_what_each_medal_asks(driver, start):
    start("@$^.$E\n######\n>....(", par=20)
    walk_and_draw(driver, 30)
    driver.press("ESCAPE")
    assert {"Win in 0:20.0", "Take every coin", "1 of 2", "Lose no life", "1 life lost"} <= set(driver.texts())
    driver.check_layout()


def test_an_exit_that_waits_for_many_coins_is_drawn_at_every_count(driver, start):
    start("M@" + "$" * 14 + "..")
    for left in (14, 13):
        walk_and_draw(driver, 1)
        assert driver.shows(f"{left} left")
        walk_and_draw(driver, 11)
