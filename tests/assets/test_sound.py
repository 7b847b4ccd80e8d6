"""The sound files that the game ships."""

import re
from pathlib import Path

import numpy as np
import pytest

import game
from assets.source.sound.effects import effects
from assets.source.sound.music import render
from assets.source.sound.scores import TUNES
from assets.source.sound.waves import FULL_SCALE, RATE, loudest_moment, loudness
from game.rules.battle.elements import Element
from game.storage.settings import Settings
from tests.support.sound import EFFECT_FILES, TUNE_FILES, peak, samples, seam, treble_share

ORDINARY_JUMP = 3
every_tune = pytest.mark.parametrize(
    "name", ["menu", "cellars", "mines", "garrison", "icehouse", "tower", "boss", "bonus", "den"]
)


def clicks(loop):
    return max(seam(loop), seam(loop, order=2)) > ORDINARY_JUMP


def same(built, source):
    return len(built) == len(source) and peak(built - source) < 2 / FULL_SCALE


def test_every_attack_has_a_sound():
    assert {f"attack_{element}" for element in Element} <= set(EFFECT_FILES)


def test_every_sound_that_the_code_names_exists():
    code = "\n".join(path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    calls = re.findall(r'(?:audio\.play\(|\bsound=)("[^)\n]*)', code)
    named = {name for call in calls for name in re.findall(r'(?:^|else )"(\w+)"', call)}
    assert {"ui_deny", "fanfare_win", "level_up"} <= named <= set(EFFECT_FILES)


@every_tune
def test_a_tune_is_long_level_and_clean(name):
    tune = samples(TUNE_FILES[name])
    assert len(tune) == round(TUNES[name].seconds * RATE) >= 45 * RATE
    assert peak(tune) < 0.5
    assert abs(tune.mean()) < 1e-4
    assert treble_share(tune) < 0.001
    # No stretch stands out, within a tune or between tunes.
    assert all(-25 < loudness(stretch) < -19 for stretch in np.array_split(tune, 10))


@every_tune
def test_a_tune_loops_without_a_click(name):
    tune = samples(TUNE_FILES[name])
    assert not clicks(tune)
    assert clicks(tune[: tune.argmax()]), "the measure must notice a bad cut"


@pytest.mark.parametrize("name", EFFECT_FILES)
def test_an_effect_is_audible_and_starts_and_ends_in_silence(name):
    effect = samples(EFFECT_FILES[name])
    assert effect[0] == effect[-1] == 0
    assert max(peak(effect[:3]), peak(effect[-20:])) < 0.01
    assert 0.03 < peak(effect) < 0.31
    assert abs(effect.mean()) < 1e-4
    assert treble_share(effect) < 0.05


def test_a_step_is_the_shortest_and_quietest_effect():
    for measure in (len, loudest_moment):
        assert min(EFFECT_FILES, key=lambda name: measure(samples(EFFECT_FILES[name]))) == "step"


def test_no_two_effects_are_the_same():
    assert len({path.read_bytes() for path in EFFECT_FILES.values()}) == len(EFFECT_FILES)


def test_the_music_and_any_three_effects_cannot_clip_at_the_default_volumes():
    music = max(peak(samples(path)) for path in TUNE_FILES.values())
    three = sum(sorted(peak(samples(path)) for path in EFFECT_FILES.values())[-3:])
    assert (music * Settings().music_volume + three * Settings().effects_volume) / 100 < 1


def test_all_sound_fits_its_share_of_the_wheel():
    assert sum(path.stat().st_size for path in [*TUNE_FILES.values(), *EFFECT_FILES.values()]) < 6e6


def test_the_effects_match_their_sources():
    made = effects()
    assert set(made) == set(EFFECT_FILES)
    assert [name for name, effect in made.items() if not same(samples(EFFECT_FILES[name]), effect)] == []


def test_a_tune_matches_its_score():
    """One stands for all eight, because each takes a second or two to render."""
    scored = render(TUNES["den"])
    assert loudness(samples(TUNE_FILES["den"]) - scored) < loudness(scored) - 25  # OGG loses a little.
