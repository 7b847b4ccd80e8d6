import pytest

from game import folders
from game.levels import load_pack
from game.rules.progress import Win
from game.session.mission import Mission
from tests.support.playing import play_drawing

pytestmark = pytest.mark.display


def test_the_blast_trial_tells_of_the_exit_shows_the_whole_arena_and_moves_on(driver):
    from game.stage.maps.places import place_of
    from game.views.play.screen import start

    pack = load_pack(folders.BLAST_TRIAL)
    driver.resize(1280, 720)
    stage = start(driver.app, Mission.of_pack(pack, "arena-1")).stage
    driver.tick()
    driver.draw()
    assert driver.shows("The exit is under a crate")
    (left, top), (right, bottom) = stage.to_screen(0, 0), stage.to_screen(25, 17)
    assert 0 <= left < right <= 1280
    assert stage.insets[1] <= bottom < top <= 720 - stage.insets[0]
    arenas = [pack.load(level.id) for level in pack.levels[::4]]
    assert len({place_of(arena) for arena in arenas}) == len(arenas)
    assert len({arena.level.terrain for arena in arenas}) == 1


def test_a_secret_is_scented_only_in_a_won_level_and_while_it_is_hidden(driver, tmp_path):
    def play():
        legend = {"r": "roof", "X": ["secret_exit", "roof"]}
        return play_drawing(driver, tmp_path, "E@.......rrXr", legend)

    def record(**how):
        driver.app.profile.record_win(first.mission.outline, Win(first.mission.level_id, "", 60, "", **how))

    first = play()
    assert first.stage.scent is None
    record()
    again = play()
    driver.hold("RIGHT")
    scented = {}
    while (x := again.world.board.xy(again.world.hero.cell)[0]) < 10:
        scented[x] = again.stage.scent.reaches(again.world, again.stage.hides)
        driver.tick()
    driver.release("RIGHT")
    assert [x for x, is_scented in scented.items() if is_scented] == [5, 6, 7, 8]
    record(secret=True)
    assert play().stage.scent is None


def test_daylight_leaves_no_shade(driver, tmp_path):
    def far_floor(**properties):
        stage = play_drawing(driver, tmp_path, "@..........E", **properties).stage
        image, (x, y) = driver.screenshot(), stage.to_screen(9.5, 0.5)
        return image.getpixel((round(x), image.height - round(y)))

    assert sum(far_floor(daylight=True)) > sum(far_floor()) * 1.05
