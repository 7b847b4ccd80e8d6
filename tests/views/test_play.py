import math

import pytest

from game.rules import format_replay, parse_replay, play_back
from game.rules.geometry import UNIT
from game.storage.bindings import DEFAULT_KEYS, Action, rebind
from game.storage.profiles import open_profile
from tests.support.ascii_level import cell_of
from tests.support.playing import CORRIDOR, FORK, play_drawing, walk, walk_out

pytestmark = pytest.mark.display

HALL = "\n".join(["E" + "." * 20, *["." * 21] * 4, "." * 10 + "@" + "." * 10, *["." * 21] * 5])
SPIKES = "########\n#@..^.E#\n########"


@pytest.fixture
def start(driver, tmp_path):
    return lambda *arguments, **options: play_drawing(driver, tmp_path, *arguments, **options)


def hud_texts(driver):
    driver.draw()
    return driver.texts()


@pytest.mark.parametrize(("keys", "cell"), [("W UP", (10, 3)), ("A LEFT", (8, 5)), ("S DOWN", (10, 7))])
def test_both_sets_of_keys_walk(driver, start, keys, cell):
    play = start(HALL)
    for key in keys.split():
        walk(driver, key, 12)
    assert cell_of(play.world) == cell


def test_taps_shorter_than_a_tick_count_and_each_lays_its_bomb(driver, start):
    play = start(HALL, bombs=True)
    before = play.world.hero.px
    driver.press("RIGHT", "SPACE")
    driver.tick()
    driver.press("P")
    driver.tick(3)
    assert play.world.hero.px - before == UNIT // 12
    assert format_replay(play.attempt.replay()).endswith("1 right bomb\n1\n1 bomb\n1\n")


@pytest.mark.parametrize(
    ("frame_rate", "speed", "ticks"), [(7, 100, 120), (60, 100, 120), (144, 100, 120), (60, 50, 60)]
)
def test_ticks_follow_the_time_and_not_the_frames(driver, start, frame_rate, speed, ticks):
    driver.app.change_settings(game_speed=speed)
    play = start(HALL)
    driver.tick(2)
    before = play.world.tick
    driver.tick(2 * frame_rate, seconds=1 / frame_rate)
    assert play.world.tick - before == ticks


def test_escape_pauses_the_clock_and_a_held_key_does_not_cross_over(driver, start):
    play = start(HALL, time_limit=60)
    driver.hold("DOWN")
    driver.tick(5)
    driver.press("ESCAPE")
    paused = play.world.state_hash()
    driver.tick(60)
    assert (play.world.state_hash(), driver.focus.text) == (paused, "Continue")
    driver.check_layout()
    driver.press("ESCAPE")
    where = play.world.hero.py
    driver.tick(10)
    assert (driver.screen, play.world.tick, play.world.hero.py) == (play, 15, where)


def test_a_lost_focus_pauses_but_a_flicker_of_it_does_not(driver, start):
    play = start(HALL)
    driver.window.dispatch_event("on_deactivate")
    driver.window.dispatch_event("on_activate")
    driver.tick()
    assert driver.screen is play
    driver.window.dispatch_event("on_deactivate")
    driver.tick()
    assert driver.shows("Paused")


def test_the_hud_shows_what_the_level_has(driver, start):
    start("@r$*.E\n......\n###m#(", title="Busy", time_limit=90, bombs=True, fire=True, cloak=True)
    walk(driver, "RIGHT", 36)
    texts = hud_texts(driver)
    assert {"Busy", "1", "1:30", "1/1", "10", "Space"} <= set(texts)
    driver.check_layout()


def test_the_hud_tells_of_no_exit_or_sign_under_a_roof(driver, start):
    legend = {"s": [("roof", {}), ("sign", {"text": "Psst"})], "E": [("roof", {}), ("exit", {})]}
    play = start("######\n#@.sE#\n######", legend)
    assert "Psst" not in hud_texts(driver) and not play.hud.pointer.visible
    walk(driver, "RIGHT", 20)
    assert "Psst" in hud_texts(driver) and play.hud.pointer.visible


def test_the_pointer_waits_for_the_exit_to_open_and_never_shows_the_secret(driver, start):
    play = start("S@k" + "." * 60 + "E", {"S": ("secret_exit", {"opens": "always"})})
    driver.draw()
    assert not play.hud.pointer.visible
    walk(driver, "RIGHT", 14)
    driver.draw()
    pointer = play.hud.pointer
    assert (pointer.visible, pointer.target.name, pointer.degrees) == (True, "exit", 0)
    assert driver.app.area.holds(pointer.box)
    assert pointer.box.x > driver.app.area.width * 0.9


def test_a_sign_names_the_players_own_controls_and_keeps_other_braces(driver, start):
    driver.app.change_settings(keys=rebind(DEFAULT_KEYS, Action.BOMB, 0, "B"))
    start("?@.....E", {"?": ("sign", {"text": "{move}, {Bomb}, {fire} {0} {x.__class__} {"})})
    assert "WASD, B, Left click {0} {x.__class__} {" in hud_texts(driver)
    driver.plug_in().tap("rightstick")
    assert "the left stick, A, RT {0} {x.__class__} {" in hud_texts(driver)
    walk(driver, "RIGHT", 30)
    assert not any("{0}" in text for text in hud_texts(driver))


@pytest.mark.parametrize(("size", "zoom"), [((800, 600), 1), ((1280, 720), None), ((1501, 777), 5)])
def test_a_click_fires_at_the_pointer_at_any_zoom_and_size(driver, start, size, zoom):
    play = start(HALL, fire=True)
    driver.resize(*size)
    driver.app.change_settings(zoom=zoom)
    driver.press("ESCAPE", "ESCAPE")
    driver.draw()
    driver.click_at(*play.stage.to_screen(7.5, 3.5))
    driver.tick()
    (_, _, dx, dy, _), *others = play.world.bolts
    assert not others
    assert math.degrees(math.atan2(-dy, dx)) == pytest.approx(math.degrees(math.atan2(2, -3)), abs=1)


def test_a_key_fires_the_way_he_faces_and_a_right_click_cloaks(driver, start):
    play = start(HALL, fire=True, cloak=True)
    walk(driver, "UP", 2)
    driver.press("F")
    driver.tick()
    assert play.world.bolts[0][2] == 0 > play.world.bolts[0][3]
    driver.click_at(300, 300, button=4)
    driver.tick()
    assert play.world.hero.cloaked_until > play.world.tick


def test_the_mouse_alone_walks_bombs_and_pauses(driver, start):
    play = start(HALL, bombs=True)
    driver.click_at(300, 300, button=4)
    driver.window.dispatch_event("on_mouse_press", *play.stage.to_screen(20, 5.5), 1, 0)
    driver.tick(32)
    assert (cell_of(play.world), len(play.world.bombs)) == ((12, 5), 1)
    driver.click_at(driver.window.width - 30, driver.window.height - 24)
    assert driver.shows("Paused")


def test_a_pad_walks_aims_rumbles_and_pauses_when_it_is_lost(driver, start):
    play, pad = start(SPIKES, fire=True), driver.plug_in()
    pad.stick("rightstick", -0.7, 0.7)
    pad.trigger("righttrigger", 1.0)
    pad.stick("leftstick", 0.9, 0.1)
    driver.tick(36)
    driver.draw()
    assert "fire=135" in format_replay(play.attempt.replay())
    assert (play.world.hero.lives, len(pad.rumbles)) == (2, 1)
    driver.app.pads.on_disconnect(pad)
    assert driver.shows("Paused")
    driver.plug_in().tap("start")
    driver.tick(20)
    assert (driver.screen, play.world.hero.moving) == (play, False)


def test_a_hit_holds_the_rules_for_a_moment(driver, start):
    play = start(SPIKES)
    walk(driver, "RIGHT", 40)
    assert play.world.hits == 1
    assert play.world.tick < 40


def test_a_loss_shows_game_over_and_one_key_retries(driver, start):
    play = start(SPIKES, lives=1)
    walk_out(driver)
    assert driver.shows("Your candle went out.")
    driver.check_layout()
    driver.press("R")
    assert (driver.screen, play.world.tick, play.world.hero.lives) == (play, 0, 1)


def test_holding_z_rewinds_out_of_game_over_to_the_start(driver, start):
    play = start(SPIKES, lives=1)
    driver.tick(200)
    walk_out(driver)
    walk(driver, "Z", 200)
    assert (driver.screen, play.world.tick, play.world.outcome) == (play, 0, "playing")
    driver.tick(5)
    assert play.world.tick == 5


def test_a_rewound_win_is_marked_and_its_replay_still_wins(driver, start):
    play = start(FORK)
    walk(driver, "LEFT", 12)
    walk(driver, "Z", 4)
    walk_out(driver)
    assert driver.shows("Rewound")
    replay = parse_replay(play.report.replay_file.read_text(encoding="utf-8"))
    assert replay.rewound
    assert play_back(play.world.level, replay).state_hash() == play.world.state_hash()


def test_a_win_is_on_disk_before_its_screen_shows(driver, start):
    play = start(CORRIDOR)
    driver.hold("RIGHT")
    driver.until(lambda: play.world.outcome == "won")
    assert driver.screen is play
    assert open_profile().progress.level("", "drawn.tmx").completed


def test_victory_tells_of_soldiers_sightings_eggs_and_medals(driver, start):
    start("#########\n#@e$E#.)#\n#########", {"e": "egg"}, par=9)
    walk_out(driver)
    for text in ("Soldiers saved 1/1", "Times spotted 0", "An egg for the Den", "Unseen  New!", "Par time 0:09  New!"):
        assert text in driver.texts()
    driver.check_layout()


def test_the_best_run_plays_as_a_ghost_unless_it_is_turned_off(driver, start):
    play = start(CORRIDOR)
    walk_out(driver)
    driver.press("R")
    driver.tick(20)
    assert (cell_of(play.world), cell_of(play.stage.ghost)) == ((1, 1), (3, 1))
    walk(driver, "Z", 5)
    assert play.stage.ghost.tick == play.world.tick == 10
    driver.app.change_settings(ghost=False)
    driver.tick()
    assert play.stage.ghost is None


def test_an_assist_turned_on_in_the_pause_applies_at_once_and_marks_the_win(driver, start):
    play = start(SPIKES, lives=1, time_limit=5)
    walk(driver, "RIGHT", 12)
    driver.press("ESCAPE")
    driver.app.change_settings(endless_lives=True, no_time_limit=True)
    driver.press("ESCAPE")
    assert (cell_of(play.world), play.world.time_left) == ((2, 1), None)
    walk_out(driver)
    record = open_profile().progress.level("", "drawn.tmx")
    assert (record.marks, record.best_runs, record.medals) == ({"assisted"}, {}, frozenset())


def test_a_scatter_gets_a_new_seed_for_each_attempt_unless_one_is_given(driver, start):
    legend = {"s": ("scatter", {"crates": 1})}
    play, seeds = start("@....E..s", legend), set()
    for _ in range(4):
        seeds.add(play.attempt.seed)
        assert f"Seed {play.attempt.seed}" in hud_texts(driver)
        driver.press("R")
    assert len(seeds) > 1
    play = start("@....E..s", legend, seed=7)
    driver.press("R")
    assert play.world.board.seed == 7


def test_the_map_pauses_and_its_key_closes_it(driver, start):
    play = start(HALL)
    driver.press("M")
    driver.tick(10)
    driver.check_layout()
    assert (driver.screen.caption, play.world.tick) == ("Map", 0)
    driver.press("M")
    assert driver.screen is play


def test_the_chosen_creature_comes_along(driver, start):
    from game.storage.den import Den

    assert start(HALL).stage.companion is None
    den = Den(driver.app.profile)
    den.choose(den.fighter)
    assert start(HALL).stage.companion is not None


def test_a_file_that_cannot_be_opened_keeps_the_level(driver, start, tmp_path):
    from game.views.opening import open_file

    play = start(HALL)
    (tmp_path / "cut.tmx").write_text("<map", encoding="utf-8")
    with driver.app.guard():
        open_file(driver.app, tmp_path / "cut.tmx")
    driver.tick(3)
    assert (driver.screen, play.world.tick) == (play, 3)
    assert "cut.tmx" in driver.notices()[0]


def test_a_failing_disk_is_a_notice_and_keeps_the_level(driver, start, tmp_path):
    play = start(HALL)
    driver.app.later((tmp_path / "gone.txt").read_bytes)
    driver.tick(3)
    assert driver.screen is play and "gone.txt" in driver.notices()[0]
