from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.progress import (
    NO_PACK,
    Egg,
    PackOutline,
    Progress,
    Win,
    carried_score,
    merge,
    next_level,
    record_win,
    secret_rewards,
    secrets_found,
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
