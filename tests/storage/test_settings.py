import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import MazewickError
from game.storage.bindings import DEFAULT_KEYS, DEFAULT_PAD, RESERVED, Action, is_playable, rebind, with_hint
from game.storage.settings import Settings, SettingsFile
from tests.support.places import FORMATS

SAMPLE = FORMATS / "settings-1.json"


def test_no_file_gives_the_defaults_in_silence():
    assert SettingsFile().read() == (Settings(), None)


def test_settings_come_back_as_they_were_written():
    settings = Settings(zoom=4, text_size="large", keys=rebind(DEFAULT_KEYS, Action.BOMB, 0, "B"), game_speed=50)
    assert SettingsFile().write(settings) is None
    assert SettingsFile().read() == (settings, None)


def test_the_first_format_still_reads(home):
    shutil.copy(SAMPLE, home / "settings.json")
    settings, notice = SettingsFile().read()
    assert (notice, settings.keys[Action.BOMB], settings.zoom, settings.shake) == (None, ("B", "P"), 4, False)


@pytest.mark.parametrize(
    "content",
    ["", '{"version": 1, "zo', "[]"],
)
def test_a_damaged_file_is_kept_aside_and_gives_the_defaults_with_a_notice(home, content):
    (home / "settings.json").write_text(content, encoding="utf-8")
    settings, notice = SettingsFile().read()
    assert settings == Settings()
    assert "damaged" in notice
    assert (home / "settings-damaged.json").read_text(encoding="utf-8") == content


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ({"zoom": 0}, 'zoom is back at its default. It cannot be "0".'),
        ({"music_volume": "loud"}, 'music volume is back at its default. It cannot be "loud".'),
        ({"keys": ["W"]}, "the keyboard and mouse is back at its default."),
    ],
)
def test_one_bad_value_resets_that_value_alone_and_is_told_once(home, bad, words):
    content = json.dumps({"version": 1, "shake": False, "effects_volume": 10} | bad)
    (home / "settings.json").write_text(content, encoding="utf-8")
    settings, notice = SettingsFile().read()
    assert settings == Settings(shake=False, effects_volume=10)
    assert words in notice and "$" not in notice
    assert (home / "settings-damaged.json").read_text(encoding="utf-8") == content
    assert SettingsFile().read() == (settings, None)


def test_values_typed_by_hand_count(home):
    (home / "settings.json").write_text('{"zoom": "3", "music_volume": 20.0, "ghost": "false", "text_size": " large"}')
    assert SettingsFile().read() == (Settings(zoom=3, music_volume=20, ghost=False, text_size="large"), None)


def test_a_newer_file_is_never_overwritten(home):
    content = json.dumps({"version": 2, "zoom": "huge"})
    (home / "settings.json").write_text(content, encoding="utf-8")
    file = SettingsFile()
    assert "newer version" in file.read()[1]
    assert "newer version" in file.write(Settings(zoom=2))
    assert (home / "settings.json").read_text(encoding="utf-8") == content


def test_a_disk_that_refuses_gives_a_notice(home):
    (home / "settings.json").mkdir()
    assert "cannot be saved" in SettingsFile().write(Settings())


def test_taking_another_actions_key_swaps_the_two():
    keys = rebind(DEFAULT_KEYS, Action.BOMB, 0, "R")
    assert (keys[Action.BOMB], keys[Action.RETRY]) == (("R", "P"), ("SPACE",))


def test_an_actions_only_key_cannot_be_taken_for_nothing():
    with pytest.raises(MazewickError, match="only way"):
        rebind(DEFAULT_KEYS, Action.REWIND, 1, "R")


_NAMES = st.sampled_from(["W", "UP", "R", "Z", "P", "B", "ENTER", "MOUSE_LEFT", *RESERVED])


@given(st.lists(st.tuples(st.sampled_from(Action), st.integers(0, 1), _NAMES), max_size=12))
def test_no_rebinding_locks_a_player_out(changes):
    keys = DEFAULT_KEYS
    for action, slot, name in changes:
        try:
            keys = rebind(keys, action, slot, name)
        except MazewickError:
            continue
        assert name in keys[action]
        assert is_playable(keys)


def test_bindings_from_before_hints_stay_and_the_hint_gets_what_is_free():
    old = {action: names for action, names in DEFAULT_KEYS.items() if action is not Action.HINT}
    assert with_hint(old, for_pad=False) == DEFAULT_KEYS
    old[Action.BOMB] = ("H",)
    assert with_hint(old, for_pad=False) == {**old, Action.HINT: ("F2",)}
    full = {**DEFAULT_PAD, Action.BOMB: ("PAD_A", "PAD_LEFTSTICK"), Action.RETRY: ("PAD_Y", "PAD_RIGHTSTICK")}
    del full[Action.HINT]
    assert with_hint(full, for_pad=True) == {**full, Action.HINT: ()}
    assert Settings(pad=rebind(with_hint(full, for_pad=True), Action.UP, 0, "PAD_A")).pad[Action.HINT] == ()


@pytest.mark.parametrize("bad", [{"retry": []}, {"retry": 7}, {"retry": ["PAD_A"]}, {"retry": ["ESCAPE"]}, {}])
def test_one_bad_or_missing_binding_leaves_the_players_other_keys(home, bad):
    chosen = rebind(DEFAULT_KEYS, Action.BOMB, 0, "B")
    stored = {action: names for action, names in chosen.items() if action is not Action.RETRY} | bad
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"keys": stored}), encoding="utf-8")
    settings, notice = SettingsFile().read()
    assert settings.keys == chosen
    assert "On the keyboard and mouse, retry went back to the default." in notice
