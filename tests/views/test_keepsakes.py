import pytest

from game import folders
from game.levels import load_pack
from game.levels.packs.index import ENDING_SCENES
from game.rules.progress import PackOutline, Progress, Win, record_win, with_choice
from game.rules.progress.keepsakes import KEEPSAKES, earned, worn
from game.session import campaign
from game.storage.profiles import open_profile
from tests.support.playing import CORRIDOR, play_drawing, small_story, walk_out

PACK = PackOutline("any", tuple("abcdef"))


def win(level, score=0, medals=()):
    return Win(level, "", 60, "", score=score, medals=frozenset(medals))


def test_only_a_better_win_earns_more_and_only_what_is_earned_is_worn():
    progress = with_choice(Progress(), "wardrobe.flame", ("ember",), "here")
    for score in (29, 29, 3):
        progress = record_win(progress, PACK, win("a", score))
    assert worn(progress, "flame").id == "tallow"
    progress = record_win(progress, PACK, win("b", 1))
    assert worn(progress, "flame").id == "ember"
    assert [keepsake.id for keepsake in earned(progress)] == ["apprentice", "tallow", "ember"]


def test_an_arena_takes_continue_only_from_a_story_that_is_over(tmp_path, monkeypatch):
    story, trial, profile = small_story(tmp_path, free_levels=2), load_pack(folders.BLAST_TRIAL), open_profile()
    monkeypatch.setattr(folders, "STORY", story.source)

    def after_an_arena():
        campaign.remember_place(profile, trial, "arena-1")
        return campaign.place_to_continue(profile.progress)[1], campaign.has_begun(profile.progress, story)

    assert after_an_arena() == ("one.tmx", False)
    campaign.remember_place(profile, story, "two.tmx")
    assert after_an_arena() == ("two.tmx", True)
    for level in story.levels:
        profile.record_win(story.outline, win(level.id))
    assert after_an_arena() == ("arena-1", True)


@pytest.mark.parametrize(("written", "scene"), [(" Beacon", "beacon"), ("fireworks", ""), ({"a": 1}, "")])
def test_an_unknown_scene_is_left_out_with_a_warning(tmp_path, written, scene):
    pack = small_story(tmp_path, ending={"text": "Done.", "scene": written})
    assert pack.ending.scene == scene
    assert any("The scene of" in problem.message for problem in pack.read_problems) == (not scene)


@pytest.mark.display
def test_each_keepsake_looks_different_but_not_on_the_hero_of_a_pack(driver):
    from game.stage.hero_art import HeroArt
    from game.stage.outfits import Outfit

    outfits = {Outfit(**{keepsake.slot: keepsake.id}) for keepsake in KEEPSAKES}

    def looks(sheet):
        walks = (HeroArt(sheet, outfit).animation("hero_walk_left").frames for outfit in outfits)
        return {b"".join(frame.image.tobytes() for frame in walk) for walk in walks}

    assert len(looks(None)) == len(outfits) == len(KEEPSAKES) - 1
    assert len(looks(load_pack(folders.TILEMAPS / "low_tide").hero)) == 1


@pytest.mark.display
def test_a_hat_is_announced_once_chosen_and_worn_after_a_restart(driver, tmp_path):
    for level in "ab":
        driver.app.profile.record_win(PACK, win(level, medals=("par", "coins")))
    play_drawing(driver, tmp_path, CORRIDOR)
    assert driver.notices() == []
    walk_out(driver)
    assert driver.notices() == ["New in the Wardrobe: Nightcap (hat)."]
    driver.app.home()
    driver.click("Wardrobe")
    driver.press("RIGHT", "ENTER", "RIGHT", "ENTER")
    assert driver.focus.keepsake.id == "topper"
    driver.restart()
    assert play_drawing(driver, tmp_path, CORRIDOR).stage.scene.hero.outfit.hat == "nightcap"
    driver.app.home()
    assert driver.notices() == []


@pytest.mark.display
@pytest.mark.parametrize("scene", ENDING_SCENES)
def test_a_scene_moves_and_then_gives_way_to_the_text_or_is_skipped(driver, tmp_path, scene):
    from game.views.story_cards import EndingScreen

    pack = small_story(tmp_path, ending={"text": "It is light.", "scene": scene})
    driver.app.show(EndingScreen(driver.app, pack, [pack.ending], driver.app.back))
    pictures = []
    while not driver.shows("It is light."):
        pictures.append(driver.screenshot().tobytes())
        driver.tick(15, 0.1)
    assert len(set(pictures)) == len(pictures) == 8
    for key in ("ENTER", "ESCAPE"):
        driver.app.show(EndingScreen(driver.app, pack, [pack.ending], driver.app.back))
        driver.press(key)
        assert driver.shows("It is light.")
