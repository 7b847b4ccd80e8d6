from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.progress import (
    NO_PACK,
    SECRET_EXIT,
    Egg,
    LevelRecord,
    PackOutline,
    PackProgress,
    Progress,
    Win,
    carried_score,
    course,
    level_record,
    merge,
    next_level,
    record_win,
    secret_rewards,
    secrets_found,
    settle,
    settle_secrets,
    story_list,
)

PACK = PackOutline("pack", ("a", "b", "c", "d"), ("X", "Y", "Z"))


def win(progress, level, pack=PACK, ticks=100, **facts):
    return record_win(progress, pack, Win(level, facts.pop("fingerprint", "f"), ticks, f"{ticks} right", **facts))


def played(moves, pack=PACK, progress=Progress()):  # noqa: B008
    """`a b!` wins a, and then b by its secret exit."""
    return reduce(lambda p, move: win(p, move.rstrip("!"), pack, secret=move.endswith("!")), moves.split(), progress)


def shown(progress, pack=PACK):
    """Locked levels in brackets, and a + on those completed."""
    return " ".join(f"[{e.id}]" if e.locked else e.id + "+" * e.completed for e in story_list(progress, pack))


@pytest.mark.parametrize(
    ("free", "moves", "expected"),
    [
        (1, "", "a [b] [c] [d]"),
        (0, "", "a b c d"),
        (2, "b", "a b+ c [d]"),
        (1, "a a", "a+ b [c] [d]"),
        (1, "a!", "a+ X b [c] [d]"),
        (1, "a! X", "a+ X+ b [c] [d]"),
        (1, "a! a!", "a+ X b [c] [d]"),
        (1, "a b! a!", "a+ Y b+ X c [d]"),
        (1, "a! X! b!", "a+ X+ Y b+ Z c [d]"),
        (1, "a! b! c! d!", "a+ X b+ Y c+ Z d+"),
    ],
)
def test_the_story_list(free, moves, expected):
    pack = replace(PACK, free_levels=free)
    assert shown(played(moves, pack), pack) == expected


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"levels": ("d", "c", "b", "a")}, "d c b+ Y a+ X"),
        ({"levels": ("n", "m", "o", "p", "a", "b")}, "n m o [p] a+ X b+ Y"),
        ({"levels": ("b", "c", "d")}, "b+ Y c [d] X"),
        ({"bonus_levels": ("Z", "Y", "X")}, "a+ X b+ Y c [d]"),
        ({"bonus_levels": ("Y", "Z")}, "a+ Z b+ Y c [d]"),
        ({"levels": ("a", "b", "c", "d", "X"), "bonus_levels": ("Y",)}, "a+ b+ Y c [d] X"),
    ],
)
def test_editing_a_pack_loses_nothing(change, expected):
    assert shown(played("a! b!"), replace(PACK, **change)) == expected


def test_a_secret_found_with_no_bonus_left_takes_one_that_is_added_later_and_keeps_it():
    progress = played("a!", replace(PACK, bonus_levels=()))
    assert shown(progress) == "a+ X b [c] [d]"
    assert shown(settle_secrets(progress, PACK), replace(PACK, bonus_levels=("Z", "X"))) == "a+ X b [c] [d]"


def test_two_computers_that_unlocked_the_same_bonus_end_with_two():
    both = merge(played("a!"), played("a b!"))
    assert shown(both) == "a+ X b+ Y c [d]"
    assert shown(played("Y c!", progress=both)) == "a+ X b+ Y+ c+ Z d"


def test_a_secret_outside_a_pack_only_wins():
    loose = PackOutline(NO_PACK)
    progress = played("map!", loose)
    assert progress.level(NO_PACK, "map").completed
    assert secret_rewards(progress, loose) == {"map": None}


def test_only_the_best_unassisted_run_on_seed_0_is_timed_for_each_fingerprint():
    progress = Progress()
    for facts in ({"ticks": 90}, {"ticks": 95}, {"ticks": 5, "seed": 7}, {"ticks": 6, "assisted": True}):
        progress = win(progress, "a", **facts)
    runs = win(progress, "a", ticks=300, fingerprint="edited").level("pack", "a").best_runs
    assert {key: run.replay for key, run in runs.items()} == {"f": "90 right", "edited": "300 right"}


def test_an_assisted_run_completes_and_finds_but_is_marked_until_a_plain_win():
    facts = {"assisted": True, "rewound": True, "secret": True, "eggs": (("moth", 5),), "medals": frozenset({"par"})}
    progress = win(Progress(), "a", score=4, **facts)
    record = progress.level("pack", "a")
    assert (record.marks, record.medals, record.ranked_score) == ({"assisted", "rewound"}, set(), 0)
    assert secrets_found(progress, PACK) == {"a"}
    assert progress.eggs == {Egg("pack", "a", "moth", 5)}
    record = win(progress, "a", medals=frozenset({"coins"})).level("pack", "a")
    assert (record.marks, record.medals) == (set(), {"coins"})


def test_the_carried_score_is_the_sum_of_each_levels_best():
    progress = win(win(win(Progress(), "a", score=7), "a", score=3), "b", score=5)
    assert carried_score(progress, PACK) == 12
    assert carried_score(progress, PACK, without="a") == 5


def test_the_next_level_is_the_first_open_one_not_yet_won():
    assert next_level(played("a!"), PACK, "a") == "X"
    assert next_level(played("a! b c d"), PACK, "d") == "X"
    assert next_level(played("a b c d"), PACK) is None


def open_bonuses(progress, pack):
    return {entry.id for entry in story_list(progress, pack) if entry.bonus}


computers = st.integers(0, 2)
# A computer plays one of its open levels, or takes in another's progress.
plays = st.tuples(computers, st.integers(0, 20), st.booleans())
histories = st.lists(plays | plays | st.tuples(computers, computers), min_size=8, max_size=30)
BIG = PackOutline("pack", tuple("abcde"), tuple("UVWXYZ"), free_levels=3)


def states(history, packs):
    """Each computer's pack, and its progress before and after every step."""
    held = [Progress()] * 3
    for who, what, *secret in history:
        pack, before = packs[who], held[who]
        if secret:
            playable = [entry.id for entry in story_list(before, pack) if not entry.locked]
            held[who] = win(before, playable[what % len(playable)], pack, secret=secret[0])
        else:
            held[who] = merge(before, held[what])
        yield pack, before, held[who]


@settings(max_examples=200)
@given(histories)
def test_each_secret_has_one_bonus_level_right_after_it_and_none_is_locked_again(history):
    for pack, before, after in states(history, [BIG] * 3):
        assert open_bonuses(before, pack) <= open_bonuses(after, pack)
        assert len(open_bonuses(after, pack)) == min(len(secrets_found(after, pack)), len(pack.bonus_levels))
        entries = story_list(after, pack)
        assert [secret_rewards(after, pack).get(entry.id) for entry in entries[:-1]] == [
            entry.id if entry.bonus else None for entry in entries[1:]
        ]


@settings(max_examples=200)
@given(histories, st.lists(st.permutations(BIG.bonus_levels), min_size=3, max_size=3))
def test_no_bonus_level_is_locked_again_even_if_the_computers_order_them_differently(history, orders):
    packs = [replace(BIG, bonus_levels=tuple(order)) for order in orders]
    for pack, before, after in states(history, packs):
        assert open_bonuses(before, pack) <= open_bonuses(after, pack)


def test_each_exit_keeps_its_own_time_and_par_is_for_the_ordinary_one():
    progress = win(win(Progress(), "a", ticks=2700), "a", ticks=540, secret=True, medals=frozenset({"par", "unhurt"}))
    record = progress.level("pack", "a")
    assert (record.best_run("f").ticks, record.best_run("f", SECRET_EXIT).ticks) == (2700, 540)
    assert (record.medals, record.exits) == ({"unhurt"}, {"exit", SECRET_EXIT})


def test_runs_under_other_rules_are_kept_apart():
    assert len({course("f", way_out, rules) for way_out in ("exit", SECRET_EXIT) for rules in (1, 2)}) == 4


TIED = replace(PACK, unlocks=(("c", "X"), ("a", "Z")))


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("", "a!", "a+ Z b [c] [d]"),
        ("", "a b! c!", "a+ b+ Y c+ X d"),
        ("", "a b! c d!", "a+ b+ Y c+ d+"),
        ("a b!", "", "a+ b+ X c [d]"),
        ("a b!", "c!", "a+ b+ Y c+ X d"),
        ("a!", "", "a+ X Z b [c] [d]"),
    ],
)
def test_a_tied_secret_opens_its_own_bonus_level_and_others_skip_it(before, after, expected):
    assert shown(played(after, TIED, played(before)), TIED) == expected


@settings(max_examples=100)
@given(histories)
def test_computers_that_merge_still_have_one_bonus_level_a_secret_where_some_are_tied(history):
    ties = {"b": "U", "Y": "W"}
    for pack, before, after in states(history, [replace(BIG, unlocks=tuple(ties.items()))] * 3):
        rewards = secret_rewards(after, pack)
        assert open_bonuses(before, pack) <= open_bonuses(after, pack)
        assert sorted(open_bonuses(after, pack)) == sorted(filter(None, rewards.values()))
        assert {level: bonus for level, bonus in rewards.items() if bonus in ties.values()} == {
            level: bonus for level, bonus in ties.items() if level in rewards
        }


RENAMED = PackOutline("pack", ("A", "b", "c", "d"), ("x", "Y", "Z"), formerly=(("a", "A"), ("X", "x")))


def test_a_renamed_level_keeps_its_win_secret_score_and_egg():
    eggs = (("moth", 5),)
    progress = played("X", progress=win(Progress(), "a", secret=True, score=4, eggs=eggs))
    assert shown(progress, RENAMED) == "A+ x+ b [c] [d]"
    progress = win(progress, "A", RENAMED, secret=True, eggs=eggs)
    assert (shown(progress, RENAMED), carried_score(progress, RENAMED)) == ("A+ x+ b [c] [d]", 4)
    assert len(progress.eggs) == 1


def test_a_computer_with_the_older_pack_sees_wins_under_the_new_ids():
    assert shown(merge(played("a"), played("A! x", RENAMED))) == "a+ X+ b [c] [d]"


def test_an_id_that_the_pack_uses_again_is_a_level_of_its_own():
    pack = replace(RENAMED, levels=("A", "a"), free_levels=0)
    assert not level_record(played("A", pack), pack, "a").completed


def open_levels(progress, pack):
    return {entry.id for entry in story_list(progress, pack) if not entry.locked}


@settings(max_examples=100)
@given(histories, st.lists(st.permutations([*BIG.levels, "m", "n"]), min_size=3, max_size=3), st.integers(1, 3))
def test_a_level_once_open_stays_open_whatever_an_update_does(history, orders, free):
    updates = [replace(BIG, levels=tuple(order), free_levels=free) for order in orders]
    for pack, _, after in states(history, [BIG] * 3):
        after = settle(after, pack)
        assert settle(after, pack) == after
        assert all(open_levels(after, pack) <= open_levels(after, update) for update in updates)


@pytest.mark.parametrize(
    ("free", "won", "levels", "expected"),
    [
        (1, "a", "abcd", "a+ b [c] [d]"),
        (2, "b", "abcd", "a b+ c [d]"),
        (1, "a", "nmabc", "n m a+ b [c]"),
        (2, "a", "nmoabcd", "n m o a+ b c [d]"),
    ],
)
def test_wins_of_release_1_keep_the_levels_after_them_open(free, won, levels, expected):
    progress = Progress({"pack": PackProgress({won: LevelRecord(frozenset({"plain"}))})})
    pack = PackOutline("pack", tuple(levels), (), free)
    assert shown(progress, pack) == shown(settle(progress, pack), pack) == expected
