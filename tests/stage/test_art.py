import pytest

pytestmark = pytest.mark.display


@pytest.fixture
def art():
    from game.stage import art  # It needs libGL, which a machine that deselects these tests may lack.

    return art


def entry(art, loops):
    return art.Entry("sheet.png", 0, 0, 16, 16, durations=(100, 300), loops=loops, lift=0, border=0)


def test_a_looping_animation_starts_again(art):
    assert [entry(art, loops=True).frame_at(seconds) for seconds in (0, 0.09, 0.11, 0.39, 0.41)] == [0, 0, 1, 1, 0]


def test_any_other_holds_its_last_frame(art):
    assert [entry(art, loops=False).frame_at(seconds) for seconds in (0, 0.2, 0.41, 60)] == [0, 1, 1, 1]


def test_every_sprite_has_something_in_it(art):
    assert [name for name in art.entries() if art.image(name).getbbox() is None] == []


def test_an_actor_stands_on_the_bottom_edge_of_his_cell(art):
    hero = art.animation("hero_idle_down")
    assert hero.at(0).height / 2 - hero.lift == 8


def test_textures_are_shared_and_images_are_not(art):
    assert art.texture("coin") is art.animation("coin").at(0)
    art.image("coin").paste((0, 0, 0, 0), (0, 0, 16, 16))
    assert art.image("coin").getbbox() is not None


def test_enlarging_adds_no_colours(art):
    small, large = art.image("crate"), art.texture("crate", 3).image
    assert sorted((count * 9, color) for count, color in small.getcolors()) == sorted(large.getcolors())
