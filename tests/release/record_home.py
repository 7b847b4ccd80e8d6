"""Wrote tests/samples/release-1.0/home and server.json. It is run as `record.py` is."""

import json
import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import msgspec

from game.levels import install_pack
from game.rules import format_replay, parse_inputs, play_back
from game.rules.progress import Win, with_creature
from game.rules.replay import Replay
from game.rules.result import eggs_of, medals_of, result_of
from game.storage.boards import shared_rows
from game.storage.online.rows import row_document
from game.storage.online.schema import DESIGN
from game.storage.profiles import Profiles
from game.storage.saves import SAVE_VERSION, Save
from game.storage.settings import Settings, SettingsFile
from tests.release import sample
from tests.support.packs import tiny_map, write_zip

HOME = sample.RELEASE / "home"


def _win(profile, pack, level_id, replay):
    level = pack.load(level_id).level
    end = play_back(level, replay)
    text = format_replay(
        replace(replay, level=level_id, pack=pack.id, file="", fingerprint=level.fingerprint, result=result_of(end))
    )
    facts = {"secret": end.exit.name == "secret_exit", "medals": medals_of(end), "eggs": tuple(eggs_of(end))}
    profile.choose("last_played", pack.id, level_id)
    profile.record_win(pack.outline, Win(level_id, level.fingerprint, end.tick, text, score=end.score, **facts))


def main():
    assert SAVE_VERSION == 1, "This is not release 1.0."
    os.environ["MAZEWICK_HOME"] = str(HOME)
    shutil.rmtree(HOME, ignore_errors=True)
    profile = Profiles().create("Zoë")
    Profiles().pick(profile)
    files = {
        "fork.tmx": tiny_map("secret_exit", "start", "coin", "coin", "coin", "exit", par=0.5),
        "hall.tmx": tiny_map("start", "coin", "exit"),
        "yard.tmx": tiny_map("start", "coin", "coin", "exit"),
        "gold.tmx": tiny_map("start", "exit"),
        "index.json": json.dumps({"id": "gift", "levels": ["fork.tmx", "hall.tmx", "yard.tmx"]}),
    }
    with tempfile.TemporaryDirectory() as folder:
        gift = install_pack(write_zip(Path(folder, "gift.zip"), files))
    for inputs in ("42 right", "7 left"):
        _win(profile, gift, "fork.tmx", Replay(parse_inputs(inputs)))
    story = sample.pack_at(sample.STORY)
    for level_id in story.outline.levels[:4]:
        for proof in sample.proofs_of(story, level_id).values():
            _win(profile, story, level_id, proof)
    profile.update(lambda progress: with_creature(progress, "wickit", 20_000, shiny=True))
    SettingsFile().write(Settings(zoom=3, music_volume=20, ghost=False))
    for lock in list(HOME.rglob("*.lock")):
        lock.unlink()
    server = {
        "design": DESIGN,
        "save": msgspec.to_builtins(Save(1, profile.name, profile.progress)),
        "rows": [row_document(row) for row in shared_rows("zoe", profile.progress)],
    }
    (sample.RELEASE / "server.json").write_text(json.dumps(server, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
