"""The Packs screen, and a pack's own face."""

import json
from dataclasses import replace

import pytest
from PIL import Image

from game.folders import TILEMAPS
from game.levels import installed_packs, load_pack
from tests.support.packs import write_pack, write_zip
from tests.support.playing import CORRIDOR, drawn_map, settle, walk_out

pytestmark = pytest.mark.display

MAGENTA = (255, 0, 255)


def gift(folder, release):
    index = {"id": "gift", "title": "A Gift", "release": release, "description": "For you.", "levels": ["a.tmx"]}
    files = {"index.json": json.dumps(index), "a.tmx": drawn_map(CORRIDOR, title="Wrapped")}
    return write_zip(folder / f"gift-{release}.zip", files)


@pytest.fixture
def open_file(driver):
    from game.views.menu import MainMenu
    from game.views.opening import open_file

    def opened(path):
        driver.app.show(MainMenu(driver.app))
        open_file(driver.app, path)
        driver.tick()

    return opened


def releases():
    return [pack.release for pack in installed_packs()]


@pytest.mark.parametrize("other", ["1.9", "", "spring"])
def test_a_zip_that_may_be_older_asks_first(driver, open_file, tmp_path, other):
    open_file(gift(tmp_path, "1.10"))
    open_file(gift(tmp_path, other))
    assert driver.shows("You have release 1.10")
    driver.press("ENTER")
    assert releases() == ["1.10"]
    open_file(gift(tmp_path, other))
    driver.click("Replace")
    assert releases() == [other]


def test_a_removed_pack_keeps_its_progress(driver, open_file, tmp_path):
    open_file(gift(tmp_path, "1"))
    driver.click("Wrapped")
    walk_out(driver)
    open_file(gift(tmp_path, "2"))
    driver.click("Packs")
    assert not driver.shows("Remove")
    driver.press("DOWN")
    settle(driver)
    assert {"Release 2", "For you.", "1/1"} <= set(driver.texts())
    driver.check_layout()
    driver.press("DELETE")
    driver.click("Remove")
    assert (releases(), driver.shows("A Gift")) == ([], False)
    driver.press("ESCAPE")
    assert driver.screen.pack.id != "gift"
    open_file(gift(tmp_path, "2"))
    assert driver.app.profile.progress.level("gift", "a.tmx").completed


def test_a_pack_that_is_not_installed_is_never_deleted(tmp_path):
    from game.errors import MazewickError
    from game.levels.packs.installed import remove_pack

    pack = load_pack(write_pack(tmp_path, {"a.tmx": drawn_map(CORRIDOR)}, levels=["a.tmx"]))
    with pytest.raises(MazewickError, match="not an installed one"):
        remove_pack(pack)
    assert pack.index.exists()


def hero_pack(folder, tiles="", side=16, **index):
    """Tile n is red by n, with one green pixel at its left."""
    sheet = Image.new("RGB", (4 * side, side))
    for number in range(4):
        sheet.paste((255 - number, 0, 255), (number * side, 0, (number + 1) * side, side))
        sheet.putpixel((number * side, 0), (0, 255, 0))
    sheet.save(folder / "hero.png")
    tileset = f'<tileset name="hero" tilewidth="{side}" tileheight="{side}" tilecount="4" columns="4">'
    tileset += f'<image source="hero.png" width="{4 * side}" height="{side}"/>{tiles}</tileset>'
    files = {"a.tmx": drawn_map(CORRIDOR), "hero.tsx": tileset}
    return load_pack(write_pack(folder, files, levels=["a.tmx"], hero="hero.tsx", **index))


BY_CLASS = '<tile id="1" type="Idle"/><tile id="2" type="heroWalkRight"/><tile id="3" type="walk-right"/>'
BY_PROPERTY = '<tile id="2"><properties><property name="facing" value="Left"/></properties></tile>'


@pytest.mark.parametrize(
    ("tiles", "name", "frames", "is_mirrored"),
    [
        ("", "hero_cheer", [0], False),
        ("", "hero_walk_up", [0, 0], False),
        (BY_CLASS, "hero_idle_down", [1], False),
        (BY_CLASS, "hero_walk_right", [2, 3], False),
        (BY_CLASS, "hero_walk_left", [2, 3], True),
        (BY_CLASS, "hero_idle_left", [2], True),
        (BY_CLASS, "hero_fall", [1], False),
        (BY_PROPERTY, "hero_cast_right", [2], True),
    ],
)
def test_a_missing_pose_is_made_from_the_nearest(tmp_path, tiles, name, frames, is_mirrored):
    from game.stage.hero_art import HeroArt

    images = [frame.image for frame in HeroArt(hero_pack(tmp_path, tiles).hero).animation(name).frames]
    assert [255 - image.getpixel((8, 8))[0] for image in images] == frames
    assert images[0].getpixel((15 if is_mirrored else 0, 0))[:3] == (0, 255, 0)


def magenta_pixels(driver):
    return magenta_in(driver.screenshot())


def magenta_in(image):
    return sum(count for count, (r, g, b) in image.getcolors(1 << 24) if min(r, b) > 170 and g < 30)


@pytest.mark.parametrize("side", [8, 16, 300])
def test_the_packs_hero_is_played_at_a_sensible_size(driver, tmp_path, side):
    from game.session.mission import Mission
    from game.views.play.screen import start

    play = start(driver.app, Mission.of_pack(hero_pack(tmp_path, side=side), "a.tmx"))
    assert 0.2 <= magenta_pixels(driver) / play.stage.cell_size**2 <= 4


def test_a_levels_thumbnail_shows_the_packs_hero(driver, tmp_path):
    from game.frame_jobs import finish
    from game.views.previews import draw_picture

    pack = hero_pack(tmp_path)
    assert magenta_in(finish(draw_picture(replace(pack, hero=None), "a.tmx"))) == 0
    assert magenta_in(finish(draw_picture(pack, "a.tmx"))) > 100


def test_cards_show_the_packs_pictures_and_one_that_has_gone_only_warns(driver, tmp_path):
    from game.views.menu import MainMenu
    from game.views.story_cards import ChapterCard, EndingScreen

    Image.new("RGB", (900, 500), MAGENTA).save(tmp_path / "card.png")
    card = {"title": "Card", "text": "Words.", "picture": "card.png"}
    pack, app = hero_pack(tmp_path, chapters=[card | {"first_level": "a.tmx"}], ending=card), driver.app
    app.show(MainMenu(app))
    for is_there in (True, False):
        for make in (
            lambda: ChapterCard(app, pack.chapters[0], 1, pack),
            lambda: EndingScreen(app, pack, [pack.ending], app.back),
        ):
            app.push(make())
            assert (magenta_pixels(driver) > 50_000) == is_there
            assert not driver.layout_faults()
            app.back()
        (tmp_path / "card.png").unlink(missing_ok=True)
    assert any("card.png" in notice for notice in driver.notices())


def test_low_tide_is_listed_and_every_exit_of_it_is_proven(driver, open_file):
    from game.rules import parse_replay, play_back

    open_file(TILEMAPS / "blast_trial")
    for text in ("Packs", "Low Tide"):
        driver.click(text)
    pack = driver.screen.pack
    assert (pack.read_problems, bool(driver.screen.map), driver.notices()) == ((), True, [])
    proofs = {
        path.stem: parse_replay(path.read_text(encoding="utf-8"), path.name) for path in pack.proofs.glob("*.replay")
    }
    assert len(proofs) == 4
    for name, proof in proofs.items():
        level_id, way_out = name.split(".")
        loaded = pack.load(level_id)
        assert (play_back(loaded.level, proof).exit.name, loaded.level.problems) == (way_out, ())
        assert loaded.music_file
