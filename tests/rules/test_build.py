import pytest

from game.rules.build import with_overrides
from game.rules.level import Link
from tests.support.ascii_level import ascii_level


def test_case_spaces_hyphens_and_typed_numbers_do_not_matter():
    legend = {"S": ("Secret Exit", {"OPENS": " Always"}), "t": ("TRIGGER", {"At-Health": "2", "after": "1,5"})}
    untidy = ascii_level("@tS", legend, **{"Time Limit": "30", "Bombs": "TRUE", "lives": 2.0})
    legend = {"S": ("secret_exit", {"opens": "always"}), "t": ("trigger", {"at_health": 2, "after": 1.5})}
    tidy = ascii_level("@tS", legend, time_limit=30, bombs=True, lives=2)
    assert (untidy.problems, untidy.fingerprint) == ((), tidy.fingerprint)


@pytest.mark.parametrize(
    ("drawing", "entry", "severity", "words", "cell"),
    [
        ("?.E", "coin", "error", "no start", (None, None)),
        ("@.?", "coin", "error", "no exit", (None, None)),
        ("@?E", "start", "error", "2 starts", (1, 0)),
        ("@?E", "monstr", "warning", 'Did you mean "monster"', (1, 0)),
        ("@?E", ("key", {"colour": "red"}), "warning", 'Did you mean "color"', (1, 0)),
        ("@?E", ("key", {"color": "mauve"}), "error", "one of gold, red, green, blue", (1, 0)),
        ("@?E", ("monster", {"speed": "fast"}), "error", "speed", (1, 0)),
        ("@?E", ("monster", {"speed": "nan"}), "error", "from 0 to 30", (1, 0)),
        ("@?E", ("monster", {"health": 1.5}), "error", "whole number", (1, 0)),
        ("@?E", ("monster", {"route": Link(0, 0)}), "error", "polyline", (1, 0)),
        ("@?E", ("scatter", {"drops": "coin:x"}), "error", "coin:14", (1, 0)),
        ("@?E", ("door", {"color": "red"}), "warning", "has no key", (1, 0)),
        ("@?E", "gate", "warning", "has no switch", (1, 0)),
        ("@?E", "portal", "warning", "leads nowhere", (1, 0)),
        ("@?E", ["wall", "coin"], "warning", "inside a wall", (1, 0)),
        ("?.E", ["wall", "start"], "error", "inside a wall", (0, 0)),
    ],
)
def test_each_mistake_is_one_problem_with_its_cell(drawing, entry, severity, words, cell):
    (problem,) = ascii_level(drawing, {"?": entry}).problems
    assert (problem.severity, problem.x, problem.y) == (severity, *cell)
    assert words in problem.message


def test_a_colour_from_the_picker_is_the_nearest_named_one():
    level = ascii_level("@kE", {"k": ("key", {"color": "#ffe01020"})})
    assert level.of_kind("key")[0].props["color"] == "red"


def test_lives_stop_at_five():
    level = ascii_level("@E", lives=9)
    assert (level.settings.lives, [problem.severity for problem in level.problems]) == (5, ["warning"])


def test_the_fingerprint_covers_what_the_rules_read_and_nothing_else():
    plain = ascii_level("@.$E")
    dressed = ascii_level("@s$E", {"s": ["torch", ("sign", {"text": "Hi"})]}, title="Two", par=9, dark=True)
    assert plain.fingerprint == dressed.fingerprint
    changed = [ascii_level("@$.E"), ascii_level("@#$E"), with_overrides(plain, {"lives": 1})]
    assert len({level.fingerprint for level in (plain, *changed)}) == 4


def test_too_few_lives_does_not_suggest_a_million():
    assert ascii_level("@E", lives=0).errors[0].message.endswith("Make it a whole number, 1 or more.")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (("coin", {"delay": 3}), '"delay" of the coin at 1,0 does nothing: it is for spawner, crumble'),
        (("coin", {"needs": 3}), "gate and 7 more. Remove it"),
        (("coin", {"lives": 3}), "Move it to the map's own"),
        (("coin", {"note": "mine"}), "other_properties"),
        ("npc", "only scenery. The reference lists"),
        (("trap", {"inverted": True}), "inverted and needs do nothing"),
        ([("lever", {"color": "red"}), ("gate", {"color": "red", "needs": 2})], "needs 2 switches, and hears only 1"),
        (("trap", {"needs": "most"}), "any, all or a whole number"),
        (("exit", {"opens": "coins"}), "waits for coins"),
        (("exit", {"opens": "switch"}), "opens by a switch, and has none"),
        ("turret", "straight into a wall"),
        (("phase", {"speed": 3}), "has no monster"),
        (["monster", ("phase", {"monster": Link(1, 0)})], "changes nothing"),
        (("monster", {"finds_way": True}), "finds_way does nothing"),
        (("monster", {"attack_period": 1}), "no attack"),
        ("character", "nothing to say"),
    ],
)
def test_a_false_hope_is_named(entry, words):
    (problem,) = ascii_level("@?E", {"?": entry}).problems
    assert words in problem.message


def test_fills_is_no_false_hope_on_what_always_fills():
    assert not ascii_level("@?E", {"?": ("ice", {"fills": True})}).problems


@pytest.mark.parametrize(
    ("switch", "warnings"), [(("plate", {"color": "red"}), 1), (("custom", {"gives": "gem", "signals": "red"}), 0)]
)
def test_lint_counts_a_wide_switch_as_the_rules_do(switch, warnings):
    legend = {"?": (switch[0], {**switch[1], "fills": True}), "!": ("gate", {"color": "red", "needs": 2})}
    assert ["hears only 1" in found.message for found in ascii_level("@??!E", legend).problems] == [True] * warnings


def test_other_tools_properties_can_be_kept_quiet():
    legend = {"?": ("coin", {"_mine": 1, "Note": "x", "sfx_pitch": 2, "state": "on"})}
    assert not ascii_level("@?E", legend, other_properties="note, sfx_*", exported_by="a script").problems


def test_an_exit_on_the_start_is_a_warning_at_that_cell():
    (problem,) = ascii_level("?.", {"?": ["start", "exit"]}).problems
    assert (problem.severity, problem.x, problem.y) == ("warning", 0, 0)


def test_speech_is_no_part_of_the_fingerprint():
    legend = {"?": [("character", {"text": "Hi", "color": "blue"}), ("sign", {"text": "Ho", "after_losses": 2})]}
    assert ascii_level("@l?E", legend).fingerprint == ascii_level("@l.E").fingerprint
