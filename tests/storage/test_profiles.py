import shutil

import pytest

from game import folders
from game.errors import MazewickError
from game.rules.progress import BestRun, Claim, Creature, Egg
from game.storage.online.accounts import account_of
from game.storage.profiles import Profiles, open_profile
from game.storage.transfer import export_profile, import_profile
from tests.support.places import FORMATS
from tests.support.wins import win, won


def names():
    return [profile.name for profile in Profiles().all()]


@pytest.mark.parametrize("name", ["../../up", "C:\\x", "CON", ".", "李明", "می\u200cنا", "🧙", "[red]x", "ж" * 64])
def test_any_name_is_kept_as_typed_and_is_never_a_path(name):
    win(open_profile(name), "a")
    assert (names(), won(open_profile(name)), won(open_profile())) == ([name], {"a"}, set())
    assert all(path.stem.isalnum() and path.stem.isascii() for path in (folders.home() / "profiles").iterdir())


@pytest.mark.parametrize("typed", [" zoë  b ", "ZOË B", "Zoe\u0308 B", "Zoë\tB\x1b"])
def test_a_name_finds_its_player_however_it_is_typed(typed):
    win(open_profile("Zoë B"), "a")
    assert (open_profile(typed).name, won(open_profile(typed))) == ("Zoë B", {"a"})


@pytest.mark.parametrize("name", ["", "  ", "\x00\u200d", "x" * 65])
def test_an_empty_or_endless_name_is_refused(name):
    with pytest.raises(MazewickError, match="name"):
        open_profile(name)


def test_the_game_starts_with_the_player_picked_and_a_named_one_does_not_change_that():
    profiles = Profiles()
    profiles.pick(profiles.create("Ann"))
    win(open_profile("Bo"), "a")
    assert open_profile().name == "Ann"
    (folders.home() / "current-profile.json").write_text('{"version": 1, "profile": "../x"}')
    assert open_profile().name == "Player"


def test_renaming_keeps_progress_frees_the_name_and_reaches_another_window():
    profiles = Profiles()
    win(ann := profiles.create("Ann"), "a")
    other_window = open_profile("Ann")
    profiles.rename(ann, "Anna")
    win(other_window, "b")
    assert won(open_profile("Anna")) == {"a", "b"}
    assert won(profiles.create("Ann")) == set()
    for taken in (lambda: profiles.rename(ann, "ANN"), lambda: profiles.create("anna")):
        with pytest.raises(MazewickError, match="already"):
            taken()
    profiles.rename(ann, "ANNA")
    assert names() == ["Ann", "ANNA"]


def test_deleting_keeps_a_copy_that_can_be_imported():
    profiles = Profiles()
    win(ann := profiles.create("Ann"), "a")
    copy = profiles.delete(ann)
    ann.update(lambda progress: progress)  # As a sync that was under way does.
    assert (names(), won(open_profile("Ann"))) == ([], set())
    assert import_profile(profiles, copy).progress == ann.progress


def test_importing_merges_into_the_player_of_that_name(tmp_path):
    elsewhere = Profiles(tmp_path / "elsewhere")
    win(ann := elsewhere.create("Ann"), "a")
    export_profile(ann, tmp_path / "ann.mazewick")
    win(open_profile("Ann"), "b")
    import_profile(Profiles(), tmp_path / "ann.mazewick")
    assert won(open_profile("Ann")) == {"a", "b"}


def test_exporting_never_writes_over_a_file(tmp_path):
    first, second = (export_profile(open_profile(), tmp_path) for _ in range(2))
    assert first != second and first.parent == tmp_path
    with pytest.raises(MazewickError, match="already there"):
        export_profile(open_profile(), first)


@pytest.mark.parametrize(("content", "words"), [(None, "read"), ("[1]", "not an"), ('{"version": 9}', "newer")])
def test_importing_a_bad_file_says_why_and_makes_nobody(tmp_path, content, words):
    path = tmp_path / "bad.mazewick"
    if content:
        path.write_text(content)
    with pytest.raises(MazewickError, match=f"bad.mazewick.*{words}"):
        import_profile(Profiles(), path)
    assert names() == []


def test_the_first_version_of_each_format_still_opens():
    for sample, place in {
        "save-1.json": "profiles/0123456789abcdef.json",
        "account-1.json": "accounts/0123456789abcdef.json",
        "current-profile-1.json": "current-profile.json",
    }.items():
        (folders.home() / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(FORMATS / sample, folders.home() / place)
    profile = open_profile()
    progress = profile.progress
    assert (profile.name, profile.take_notices(), account_of(profile).user) == ("Zoë", [], "zoe")
    assert progress.level("my-pack", "a.tmx").best_runs == {"5f1c": BestRun(24, False, "24 right\n")}
    assert progress.pack("my-pack").claims == {Claim(0, "a.tmx", "gold.tmx")}
    assert (progress.eggs, progress.creatures) == ({Egg("my-pack", "a.tmx", "moth", 5)}, {"moth": Creature(135, True)})
    assert (progress.species, progress.chosen("den.chosen")) == ({"newt": "{}"}, ("moth",))
