"""Release 1.0's maps keep their fingerprints, and its inputs their results. Never edit this to make a change pass."""

import pytest

from tests.release import sample
from tests.release.sample import RELEASE, recorded

EVENT_KINDS = frozenset(recorded("events")["kinds"])
SMALL = list(recorded("small-levels").values())
BATCHES = 20


def assert_as_recorded(found, expected, what):
    assert found["fingerprint"] == expected["fingerprint"], what
    assert found["runs"].keys() == expected["runs"].keys(), what
    for name, run in expected["runs"].items():
        pairs = zip(found["runs"][name]["states"].split(), run["states"].split(), strict=False)
        parted = next((look * sample.LOOK_EVERY for look, (now, then) in enumerate(pairs, 1) if now != then), None)
        assert parted is None, f"{name} differs by tick {parted}: {what}"
        assert found["runs"][name] == run, f"{name}: {what}"


@pytest.mark.parametrize("name", recorded("packs"))
def test_a_shipped_level_plays_as_it_did(name):
    archive, level_id = name.split(":")
    found = sample.pack_level_runs(sample.pack_at(RELEASE / archive), level_id, EVENT_KINDS)
    assert_as_recorded(found, recorded("packs")[name], name)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_things_that_share_cells_and_stand_in_walls_play_as_they_did(batch):
    for expected in SMALL[batch::BATCHES]:
        assert_as_recorded(sample.small_level_runs(expected["plan"], EVENT_KINDS), expected, expected["plan"])


def test_the_sample_has_all_29_classes():
    assert len({thing[0] for entry in SMALL for thing in entry["plan"]["things"]} | {"wall"}) == 29
