"""A mechanic's look is one file, and what has none still shows."""

import ast
from pathlib import Path

import pytest

import game
from game.rules import Event, EventKind
from game.rules.catalogue import KINDS
from tests.support.sound import EFFECT_FILES
from tests.support.staging import cell_pixels, dressed, frame, stage_of

STAGE = Path(game.__file__).parent / "stage"


def test_only_the_looks_name_a_class():
    files = [path for path in STAGE.rglob("*.py") if path.parent.name not in ("looks", "system")]
    named = [
        f"{path.name}:{node.lineno} {node.value}"
        for path in files
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in KINDS
    ]
    assert len(files) > 20 and named == []


@pytest.mark.display
def test_every_look_is_of_a_declared_class_and_every_borrowed_sound_exists():
    stage_of(dressed("@E"))
    from game.stage.looks import EFFECTS
    from game.stage.looks.base import THING_LOOKS

    assert set(THING_LOOKS) <= set(KINDS)
    assert {getattr(effect, "sound", "") for effect in EFFECTS.values()} <= {"", *EFFECT_FILES}


@pytest.mark.display
def test_a_class_with_no_look_and_no_drawing_shows_as_a_plain_marker(monkeypatch):
    bare = stage_of(dressed("@....E"))
    from game.stage import art
    from game.stage.looks import base

    monkeypatch.delitem(base.THING_LOOKS, "clock")
    monkeypatch.delitem(art.entries(), "clock")
    monkeypatch.setattr(base, "_first_drawn", base._first_drawn.__wrapped__)
    stage = stage_of(dressed("@..q.E", {"q": "clock"}))
    assert base.ThingLook().state(stage.world, stage.world.board.named("clock")[0]).sprite == "plain"
    assert (cell_pixels(stage, frame(stage), 3, 0) != cell_pixels(bare, frame(bare), 3, 0)).mean() > 0.3


@pytest.mark.display
def test_an_event_with_no_effect_and_no_sound_gets_plain_ones(monkeypatch):
    stage, heard = stage_of(dressed("@....E")), []
    from game.stage import looks

    monkeypatch.delitem(looks.EFFECTS, EventKind.COIN)
    monkeypatch.setattr("game.stage.stage._recorded_sounds", set)
    monkeypatch.setattr("game.stage.system.audio.play", lambda name, distance: heard.append(name))
    stage.follow(stage.world, [Event(EventKind.COIN, *stage.world.board.centre(3))])
    assert len(stage.scene.effects.particles) > 0
    assert heard != ["coin"] and heard[0] in EFFECT_FILES
