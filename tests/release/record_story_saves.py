"""Wrote tests/samples/release-1.0/story-saves. It is run as `record.py` is."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from game.rules.progress import story_list
from game.storage.profiles import Profiles
from game.storage.saves import SAVE_VERSION
from tests.release import sample
from tests.release.record_home import _win

SAVES = sample.RELEASE / "story-saves"


def main():
    assert SAVE_VERSION == 1, "This is not release 1.0."
    story, listed = sample.pack_at(sample.STORY), {}
    levels, bonus_levels = story.outline.levels, story.outline.bonus_levels
    # The first player has skipped a level, and left a bonus level unplayed.
    players = {"part-way": (*levels[:11], *levels[12:24], *bonus_levels[:4]), "complete": levels + bonus_levels}
    for name, won in players.items():
        with tempfile.TemporaryDirectory() as home:
            os.environ["MAZEWICK_HOME"] = home
            profile = Profiles().create(name)
            for level_id in won:
                for proof in sample.proofs_of(story, level_id).values():
                    _win(profile, story, level_id, proof)
            shutil.copy(next(Path(home, "profiles").glob("*.json")), SAVES / f"{name}.json")
        entries = story_list(profile.progress, story.outline)
        listed[name] = {
            "won": [entry.id for entry in entries if entry.completed],
            "open": [entry.id for entry in entries if not entry.locked],
            "secrets": [entry.id for entry in entries if entry.secret_found],
        }
    (SAVES / "listed.json").write_text(json.dumps(listed) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
