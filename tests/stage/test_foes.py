"""Monsters announce their blows, wear their own tiles, and as bosses get a bar, a tune and the camera."""

import pytest

from game.levels import load_level
from game.levels.picture import FLIP_HORIZONTAL, Pose
from tests.support.foes import GRINDER, ICEBOX, ORC, RAT, RAT_KING, SNUFFER, fell, foe, room, write_fight
from tests.support.staging import act, cell_pixels, frame, stage_of

pytestmark = pytest.mark.display


@pytest.fixture
def fight(tmp_path):
    def stage(drawing, *foes, size=(640, 480), **properties):
        return stage_of(load_level(write_fight(tmp_path / "fight.tmx", drawing, *foes, **properties)), size=size)

    return stage


def redness(stage, *cells):
    pixels = frame(stage)
    return [int((lambda cell: cell[..., 0] - cell[..., 1])(cell_pixels(stage, pixels, *at)).max()) for at in cells]


def test_the_stock_foes_stand_in_the_cells_that_the_manual_gives_with_no_warning(tmp_path):
    level = load_level(write_fight(tmp_path / "m.tmx", room(9, 7, (2, 2)), foe(RAT, 4, 4), foe(SNUFFER, 6, 3))).level
    assert {(thing.x, thing.y) for thing in level.things if thing.kind == "monster"} == {(4, 4), (6, 3)}
    assert level.problems == ()


@pytest.mark.parametrize(
    ("poses", "state", "facing", "expected"),
    [
        ([("", "left", 1), ("", "up", 2)], "walk", "up", 2),
        ([("", "left", 1), ("", "up", 2)], "idle", "right", 1 | FLIP_HORIZONTAL),
        ([("", "right", 1)], "idle", "up", 1 | FLIP_HORIZONTAL),
        ([("", "", 1)], "dazed", "left", 1 | FLIP_HORIZONTAL),
        ([("idle", "up", 1), ("windup", "down", 2)], "wind_up", "up", 2),
        ([("idle", "up", 1), ("walk", "down", 2)], "walk", "up", 1),
        ([("idle", "up", 1), ("walk", "up", 2)], "dash", "up", 2),
        ([("spawner", "", 1)], "idle", "up", None),
    ],
)
def test_the_nearest_tile_stands_in_for_one_that_a_figure_lacks(poses, state, facing, expected):
    from game.stage.figures.own_figures import tile_for

    assert tile_for(tuple(Pose(*pose) for pose in poses), state, facing, "left") == expected


@pytest.mark.parametrize(
    ("attacker", "threatened", "safe"),
    [
        (foe(RAT, 8, 4, speed=0), (6, 4), (6, 5)),
        (foe(ORC, 8, 4, speed=0, attack_period=0.2), (6, 4), (6, 6)),
        (foe(GRINDER, 6, 4, speed=0, attack_period=0.2), (6, 6), (9, 6)),
        (foe(ICEBOX, 8, 4, speed=0, attack_period=0.2), (8, 6), (3, 6)),
    ],
    ids=["charge", "dart", "slam", "ring"],
)
def test_a_blow_is_marked_where_it_will_land_even_after_a_seek(fight, attacker, threatened, safe):
    stage = fight(room(12, 8, (4, 4)), attacker)
    before = redness(stage, threatened, safe)
    act(stage, "25")
    stage.jump_to(stage.world)
    after = redness(stage, threatened, safe)
    assert after[0] > before[0] + 40 and abs(after[1] - before[1]) < 15


def test_darts_are_drawn_from_the_world_alone(fight):
    stage = fight(room(12, 8, (2, 2)))
    before = redness(stage, (8, 5))
    stage.world.darts = ((*stage.world.board.centre(stage.world.board.cell(8, 5)), 8, 0, -1),)
    assert redness(stage, (8, 5))[0] > before[0] + 60


def test_a_spawner_releases_the_figure_of_its_tile(fight):
    def released(*foes):
        stage = fight(room(12, 8, (2, 2)), *foes)
        act(stage, "2")
        stage.jump_to(stage.world)
        frame(stage)
        return max(quad.height for _, quad in stage.scene.painter.standing)

    assert released(foe(RAT_KING, 8, 5, "spawner", speed=0)) == 48 > released(foe(RAT_KING, 8, 5, "spawner", delay=9))


def test_a_click_on_a_tall_boss_aims_at_the_cell_that_can_be_hit(fight):
    stage = fight(room(11, 8, (2, 5)), foe(SNUFFER, 7, 5, speed=0))
    frame(stage)
    on_his_hood, over_it, beside_it = (stage.aim(*stage.to_screen(*at)) for at in ((7.5, 4), (7.5, 2.5), (5.5, 4)))
    assert (on_his_hood, over_it, beside_it) == (0, 31, 27)


def test_a_boss_comes_into_play_when_he_is_seen_and_leaves_it_after_his_fall(fight):
    drawing = "##########\n#E@#.....#\n#.#......#\n#........#\n##########"
    stage = fight(drawing, foe(SNUFFER, 7, 3, speed=0))
    assert (stage.music, stage.bosses.in_play) == ("cellars", {})
    stage.world.hero.cell = stage.world.board.cell(3, 3)
    stage.follow(stage.world, [])
    assert stage.music == "boss"
    frame(stage)
    fell(stage)
    frame(stage)
    assert any(quad.height == 48 for _, quad in stage.scene.painter.standing)
    assert (stage.music, [boss.health for boss in stage.bosses.in_play.values()]) == ("cellars", [0])
    act(stage, "120")
    assert stage.bosses.in_play == {}


@pytest.mark.parametrize(("width", "height", "cell_size"), [(20, 11, 48), (36, 17, 32), (70, 60, 48)])
def test_the_camera_shows_the_arena_or_else_both_sides_clear_of_the_hud(fight, width, height, cell_size):
    stage = fight(room(width, height, (9, 2)), foe(SNUFFER, 13, min(11, height - 2), speed=0), size=(1280, 720))
    stage.insets = (48, 48)
    act(stage, "60")
    corners = [(0, 0), (width, height)] if width < 40 else [(9, 1), (14, 12)]
    assert all(0 <= x <= 1280 and 48 <= y <= 672 for x, y in (stage.to_screen(*corner) for corner in corners))
    assert stage.cell_size == cell_size
    fell(stage)
    act(stage, "120")
    assert stage.cell_size == 48
