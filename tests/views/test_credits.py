import re
import tomllib

import pytest

from tests.support.places import REPOSITORY
from tests.support.playing import small_story

pytestmark = pytest.mark.display


def test_the_credits_name_the_libraries_that_the_game_needs_and_no_other():
    from game.views.credits import LIBRARIES

    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {re.match(r"[\w-]+", line)[0].lower() for line in project["dependencies"]}
    assert {name.lower() for name in LIBRARIES} == needed | {"pyglet"}  # It comes with Arcade.


def test_after_a_guest_pack_its_author_is_named(driver, tmp_path):
    from game.views.credits import CreditsScreen

    left = []
    driver.app.show(CreditsScreen(driver.app, small_story(tmp_path, author="Robin"), lambda: left.append(True)))
    assert driver.shows("By Robin")
    driver.check_layout()
    driver.press("ENTER")
    assert left
