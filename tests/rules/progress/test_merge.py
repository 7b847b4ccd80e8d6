from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.progress import (
    BestRun,
    Choice,
    Claim,
    Creature,
    Egg,
    LevelRecord,
    PackProgress,
    Progress,
    merge,
    with_choice,
    with_creature,
)

quick = settings(max_examples=60)

# Few names and small numbers, so that two values clash and tie often.
names = st.sampled_from("ab")
numbers = st.integers(0, 2)


def by_name(values):
    return st.dictionaries(names, values)


runs = st.builds(BestRun, numbers, st.booleans(), names)
levels = st.builds(LevelRecord, st.frozensets(names), by_name(runs), numbers, numbers, *[st.frozensets(names)] * 2)
claims = st.frozensets(st.builds(Claim, numbers, names, st.none() | names), max_size=3)
progresses = st.builds(
    Progress,
    by_name(
        st.builds(PackProgress, by_name(levels), claims, st.frozensets(names), st.frozensets(st.tuples(names, names)))
    ),
    st.frozensets(st.builds(Egg, names, names, names, numbers), max_size=2),
    by_name(st.builds(Creature, numbers, st.booleans())),
    by_name(st.sampled_from(["x", "y", "long"])),
    by_name(st.builds(Choice, numbers, names, st.tuples(names))),
)


@quick
@given(progresses, progresses)
def test_merge_is_commutative(a, b):
    assert merge(a, b) == merge(b, a)


@quick
@given(progresses, progresses, progresses)
def test_merge_is_associative(a, b, c):
    assert merge(merge(a, b), c) == merge(a, merge(b, c))


@quick
@given(progresses, progresses)
def test_merge_is_idempotent(a, b):
    assert merge(a, a) == a == merge(a, Progress())
    assert merge(merge(a, b), b) == merge(a, b)


def test_the_stronger_creature_is_kept_and_a_shiny_stays_shiny():
    here = with_creature(Progress(), "moth", 900)
    there = with_creature(Progress(), "moth", 100, shiny=True)
    assert merge(here, there).creatures == {"moth": Creature(900, shiny=True)}


def test_a_choice_made_after_seeing_another_replaces_it_on_any_device():
    first = with_choice(Progress(), "moves", ("zap",), "z")
    second = with_choice(first, "moves", ("bite", "claw"), "a")
    assert merge(first, second).chosen("moves") == ("bite", "claw")
    assert second.chosen("other") == ()
