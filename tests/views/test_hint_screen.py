"""Hints in a real window, with their real worker process."""

from game.session.hints import Detail
from tests.support.playing import play_drawing, walk

BOULDER = """
    #########
    #.....#E#
    #@.O..#G#
    #...p...#
    #.....###
    #########
"""


def ask(driver, play, press=None):
    (press or (lambda: driver.press("H")))()
    driver.wait_for(lambda: not play.giver.hints.is_thinking)
    driver.draw()


def follow_the_dots(driver, play):
    """As a player would, by what is drawn and not by the hint's inputs."""
    for x, y in play.stage.hint.way[1:]:
        column, row = play.world.board.xy(play.world.hero.cell)
        key = {(1, 0): "RIGHT", (-1, 0): "LEFT", (0, 1): "DOWN", (0, -1): "UP"}[int(x) - column, int(y) - row]
        cell = play.world.board.cell(int(x), int(y))
        driver.hold(key)
        driver.until(lambda cell=cell: play.world.hero.cell == cell)
        driver.tick(5)
        driver.release(key)


def test_a_boulder_in_a_corner_is_rewound_and_then_won_by_following_hints(driver, tmp_path):
    play = play_drawing(driver, tmp_path, BOULDER)
    driver.tick(70)
    for key, ticks in (("RIGHT", 60), ("DOWN", 12), ("RIGHT", 12), ("UP", 30)):
        walk(driver, key, ticks)
    assert [play.world.board.xy(cell) for cell in play.world.boulders] == [(5, 1)]

    ask(driver, play)
    assert driver.shows("the boulder can never be pushed to a plate") and driver.shows("can still be won from")
    driver.check_layout()
    driver.press("ENTER")
    driver.draw()
    assert driver.screen is play and play.attempt.run.rewound and play.world.tick > 60
    assert driver.shows("Push the boulder")

    for _ in range(8):
        while play.giver.hints.detail < Detail.WAY:
            ask(driver, play)
        follow_the_dots(driver, play)
        if play.world.outcome != "playing":
            break
        assert play.giver.hints.hint is None
    assert play.world.outcome == "won"


def test_each_press_shows_more_and_only_the_ghost_marks_the_run(driver, tmp_path):
    sign = {"?": ("sign", {"text": "Look left.", "after_losses": 3})}
    play = play_drawing(driver, tmp_path, "#########\n#k..@?.E#\n#########", sign, time_limit=30)
    driver.tick(3)
    driver.draw()
    assert not driver.shows("Look left.")

    ask(driver, play)
    assert driver.shows("Fetch the gold key") and driver.shows("Look left.")
    assert (play.stage.hint.goal, play.stage.hint.way, play.world.tick) == ((1.5, 1.5), (), 3)
    pad = driver.plug_in()
    ask(driver, play, lambda: pad.tap("rightstick"))
    assert len(play.stage.hint.way) == 4 and not (play.stage.hint.ghost or play.attempt.run.rewound)
    for _ in driver.each_layout():
        driver.draw()
        assert driver.shows("Fetch the gold key") and not driver.layout_faults()
    driver.resize(1280, 720)
    driver.press("ESCAPE")
    ask(driver, play, lambda: driver.click("Hint"))
    driver.tick(40)
    driver.draw()
    assert play.stage.hint.ghost.hero.px < play.world.hero.px and play.attempt.run.rewound
    assert play.world.tick == 3

    walk(driver, "LEFT", 40)
    driver.draw()
    assert play.world.hero.keys and play.stage.hint is None


def test_play_goes_on_while_it_thinks_and_it_owns_up_to_having_no_hint(driver, tmp_path, monkeypatch):
    from game.views.play.hints import NO_HINT

    monkeypatch.setattr("game.session.hints.BUDGET", 0.3)
    play = play_drawing(driver, tmp_path, "#######\n#@.m.E#\n#######", lives=1)
    driver.press("H")
    walk(driver, "LEFT", 5)
    driver.draw()
    assert play.world.tick == 5 and driver.shows("Thinking")
    ask(driver, play, lambda: None)
    assert driver.shows(NO_HINT) and play.stage.hint is None


def test_nothing_under_a_closed_roof_is_marked(driver, tmp_path):
    legend = {"r": "roof", "K": ["roof", "key"]}
    play = play_drawing(driver, tmp_path, "#########\n#Kr..@.E#\n#########", legend)
    ask(driver, play)
    assert play.stage.hint.goal == (3.5, 1.5) and not driver.shows("key")
