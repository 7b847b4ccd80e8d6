import platformdirs
import pytest

from game.storage.profiles import Profiles, open_profile
from tests.support.reach import out_of_reach
from tests.support.wins import win, won

pytestmark = pytest.mark.display


@pytest.fixture
def roster(driver, tmp_path, monkeypatch):
    from game.views.players.roster import PlayersScreen

    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    driver.app.push(PlayersScreen(driver.app))
    return driver


def names():
    return [profile.name for profile in Profiles().all()]


def walk_to(driver, text, press):
    """Moves the focus with directions alone."""
    target = driver.find(text)
    for _ in range(12):
        if driver.focus is target:
            return
        here, there = driver.focus.box, target.box
        across = "right" if there.x >= here.right else "left" if there.right <= here.x else None
        press(across or ("down" if there.y > here.y else "up"))
    raise AssertionError(f"the focus never reached {text}")


def test_the_keyboard_alone_makes_renames_and_switches_players(roster):
    def choose(text):
        walk_to(roster, text, lambda direction: roster.press(direction.upper()))
        roster.press("ENTER")
        roster.tick()

    win(roster.app.profile, "a")
    choose("New player")
    roster.type("player")
    roster.press("ENTER")
    assert roster.shows("already a player")
    roster.check_layout()
    roster.type(" Ж")
    roster.press("ENTER")
    assert (roster.app.profile.name, won(roster.app.profile), open_profile().name) == ("player Ж", set(), "player Ж")
    choose("Rename")
    roster.type("2")
    roster.press("ENTER")
    assert names() == ["Player", "player Ж2"]
    choose("Player")
    assert won(roster.app.profile) == won(open_profile()) == {"a"}


def test_a_pad_alone_makes_a_player(roster):
    pad = roster.plug_in()
    walk_to(roster, "New player", pad.tap)
    pad.tap("a", "a", "down", "a", "right", "a", "b")
    walk_to(roster, "Create", pad.tap)
    pad.tap("a")
    assert roster.app.profile.name == "qw"


def test_the_mouse_alone_exports_deletes_after_asking_and_imports(roster):
    win(roster.app.profile, "a")
    for text in ("Export", "Export", "Delete", "Keep"):
        roster.click(text)
    assert names() == ["Player"]
    roster.click("Delete")
    roster.click("Delete")
    assert won(roster.app.profile) == won(open_profile()) == set()
    roster.click("Import")
    assert roster.shows("deleted") and roster.shows("exported")
    roster.check_layout()
    roster.click("exported")
    assert won(roster.app.profile) == won(open_profile()) == {"a"}


def test_a_typed_path_imports_and_a_bad_one_says_why(roster, tmp_path):
    from game.storage.transfer import export_profile

    win(ann := Profiles(tmp_path / "elsewhere").create("Ann"), "b")
    path = export_profile(ann, tmp_path / "sent here.jso")
    roster.click("Import")
    roster.click("Another file...")
    roster.tick()
    roster.type(f'"{path}')
    roster.type("n")
    roster.press("ENTER")
    assert roster.shows("could not be read")
    path.rename(path.with_suffix(".json"))
    roster.press("ENTER")
    assert (roster.app.profile.name, won(roster.app.profile), len(roster.app.screens)) == ("Ann", {"b"}, 1)


def test_many_players_fit_every_window(roster):
    for number in range(14):
        Profiles().create(f"Wizard {number}")
    roster.screen.refresh()
    roster.check_layout()
    assert out_of_reach(roster) == []
    roster.click("Sign in")
    roster.check_layout()
    assert out_of_reach(roster) == []
