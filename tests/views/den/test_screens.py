import random
import threading
from contextlib import contextmanager

import pytest

from game.rules.battle import Side, experience_for
from game.rules.battle.events import Attacked
from game.rules.progress import PackOutline, Win, with_creature
from game.storage.den import Den
from game.storage.profiles import open_profile
from game.storage.species import bestiary
from tests.support.reach import out_of_reach

pytestmark = pytest.mark.display

TALL = (800, 1400)


@pytest.fixture
def den(driver):
    from game.views.menu import MainMenu

    driver.app.show(MainMenu(driver.app))
    driver.click("The Den")
    return driver


def saved():
    return Den(open_profile())


def begin_battle(driver, *, won):
    """Seeds the screen so that the battle ends that way against a species that is not yet held."""
    held = saved()
    for seed in range(100):
        result = held.meet(random.Random(seed).getrandbits(64))
        if result.won == won and result.foe.species.id not in held.creatures:
            random.seed(seed)
            driver.click("Battle")
            return driver.screen.playback
    raise AssertionError("no such battle")


def ticks_to_finish(driver, playback):
    ticks = 0
    while not playback.is_over:
        driver.tick(seconds=0.1)
        ticks += 1
    return ticks


def test_the_collection_shows_the_player_and_the_focused_creature(den):
    den.press("RIGHT", "RIGHT")
    wickit = saved().creatures["wickit"]
    assert {"Player", "4 of 32 caught", "Fire", "Lv 25", "11,735", str(wickit.stats.speed)} <= set(den.texts())
    den.press("DOWN", "ENTER")
    assert den.shows("Not caught yet")
    assert saved().companion is None


def test_one_to_four_moves_are_picked_and_remembered(den):
    den.click("Wickit")
    assert {"Special", "Physical", "Power 70", "Accuracy 95%", "Never misses"} <= set(den.texts())
    four = [move.name for move in saved().fighter.moves]
    den.click("Ink Blot")
    den.click("Hearth Roar")
    assert [move.name for move in saved().fighter.moves] == four
    for name in four:
        den.click(name)
    assert [move.name for move in saved().fighter.moves] == four[-1:]
    assert den.notices() == ["Four moves is the most. Drop one first.", "It needs at least one move."]


def test_a_win_is_saved_once_it_is_shown_and_ends_in_the_collection(den, monkeypatch):
    sounds = []
    monkeypatch.setattr("game.stage.system.audio.play", sounds.append)
    playback = begin_battle(den, won=True)
    foe = playback.battle.foe
    assert foe.species.id not in saved().creatures
    assert den.shows(f"A wild {foe.species.name} appears!")
    ours, theirs = den.screen.scene.feet[Side.OURS], den.screen.scene.feet[Side.FOE]
    assert ours.x < theirs.x
    assert ours.y > theirs.y
    ticks_to_finish(den, playback)
    attacks = [f"attack_{event.move.type}" for event in playback.battle.events if isinstance(event, Attacked)]
    assert [sound for sound in sounds if sound.startswith("attack_")] == attacks
    assert saved().creatures[foe.species.id].level == foe.level
    assert den.shows("5 of 32 caught")
    assert den.find(foe.species.name).enabled


@pytest.mark.parametrize("way_out", ["1", "2", "ESCAPE", "PAGEUP", "quit"])
def test_leaving_a_battle_before_the_foe_has_fainted_wins_nothing(den, way_out):
    before = saved().creatures
    playback = begin_battle(den, won=True)
    while playback.after[Side.FOE].health:
        den.tick(seconds=0.25)
    if way_out == "quit":
        den.restart()
    else:
        den.press(way_out)
        den.tick(30, 0.25)
    assert saved().creatures == before


def test_a_loss_costs_nothing_and_speed_and_keep_battling_are_obeyed(den):
    before = saved().creatures
    slow = ticks_to_finish(den, begin_battle(den, won=False))
    playback = begin_battle(den, won=False)
    assert saved().creatures == before
    den.click("4x")
    den.click("Keep battling")
    assert ticks_to_finish(den, playback) == pytest.approx(slow / 4, abs=1)
    assert not den.screen.playback.is_over
    den.press("ESCAPE", "3")
    assert (den.screen.speed, den.screen.keeps_battling) == (4, True)


def test_a_pad_reaches_everything_rumbles_and_the_display_stays_awake(den, monkeypatch):
    awake, asleep = threading.Event(), threading.Event()

    @contextmanager
    def presenting(on_fail):
        awake.set()
        yield
        asleep.set()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    pad = den.plug_in()
    pad.tap("right", "a")
    assert saved().companion.species.id == "puddlotl"
    assert out_of_reach(den) == []
    assert not pad.rumbles
    pad.tap("rightshoulder")
    assert len(pad.rumbles) == 1
    assert out_of_reach(den) == []
    assert awake.wait(30)
    assert not asleep.is_set()
    pad.tap("b")
    assert asleep.wait(30)
    pad.tap(*["right"] * 4, "a")
    assert den.shows("Import from PokeAPI")
    assert out_of_reach(den) == []


def test_eggs_from_a_won_level_hatch_one_by_one(den):
    win = Win("a", "print", 60, "", eggs=(("delvet", 12), ("wickit", 3)))
    den.app.profile.record_win(PackOutline("pack", ("a",)), win)
    den.tick()
    assert saved().creatures["delvet"].level == 12
    den.draw()
    den.until(lambda: den.shows("Delvet hatched!"))
    den.check_layout()
    den.press("ENTER")
    den.tick()
    den.press("ENTER")
    assert den.shows("you keep yours")
    den.press("ENTER")
    den.tick()
    assert den.shows("5 of 32 caught")


def test_the_companion_follows_through_a_level_whose_egg_then_hatches(den, tmp_path):
    from tests.support.playing import play_drawing

    den.click("Wickit")
    play_drawing(den, tmp_path, "#######\n#@.o.E#\n#######", {"o": ("egg", {"species": "Delvet", "level": 9})})
    assert den.screen.stage.companion is not None
    den.hold("RIGHT")
    den.until(lambda: saved().waiting_eggs)
    den.app.home()
    den.click("The Den")
    den.until(lambda: den.shows("It joins your collection at level 9."))


def test_the_companion_is_the_chosen_creature_in_its_own_colours(den):
    from game.views.den.companion import companion_texture

    profile = den.app.profile
    assert companion_texture(profile) is None
    den.click("Amphare")
    plain = companion_texture(profile)
    profile.update(lambda progress: with_creature(progress, "amphare", 0, shiny=True))
    assert plain.image.tobytes() != companion_texture(profile).image.tobytes()


def test_every_screen_fits_wide_and_tall_windows_with_a_full_collection(den):
    def catch_all(progress):
        for name in bestiary().species:
            progress = with_creature(progress, name, experience_for(99) + 1, shiny=True)
        return progress

    den.app.profile.update(catch_all)
    den.app.profile.choose("den.chosen", "hearthsnail")
    for tab in "231":
        den.press(tab)
        den.check_layout()
        for size in (TALL, (2560, 720)):
            den.window.set_size(*size)
            assert den.layout_faults() == []


def test_the_scene_is_drawn_inside_its_frame(den):
    from game.views.den.battle_widgets import Film

    playback = begin_battle(den, won=True)
    film = next(widget for widget in den.widgets() if isinstance(widget, Film))
    expected = den.screen.scene.paint(playback, 0, den.app.settings).convert("RGB")
    shown = den.screenshot().crop([side * den.app.scale for side in (*film.box[:2], film.box.right, film.box.bottom)])
    middle = (expected.width // 3, 0, expected.width * 2 // 3, expected.height)
    assert shown.resize(expected.size, 0).crop(middle).tobytes() == expected.crop(middle).tobytes()
