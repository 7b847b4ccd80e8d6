"""Runs on pyglet's silent driver, which behaves as a device does."""

import random
import wave

import pytest

from game.folders import ASSETS
from tests.support.sound import EFFECT_FILES, TUNE_FILES, peak, samples

pytestmark = pytest.mark.display  # Its module imports pyglet's OpenGL bindings.

SAMPLES = bytes(range(200))


@pytest.fixture
def audio(tmp_path, monkeypatch):
    from pyglet.media.drivers import silent

    from game.stage.system import audio

    for folder, names in {"SOUNDS": ["coin", "fanfare_win", *map(str, range(20))], "MUSIC": ["menu", "mines"]}.items():
        (tmp_path / folder).mkdir()
        monkeypatch.setattr(audio, folder, tmp_path / folder)
        for name in names:
            with wave.open(str(tmp_path / folder / f"{name}.wav"), "wb") as file:
                file.setparams((1, 2, 8000, 0, "NONE", ""))
                file.writeframes(SAMPLES)
    driver = silent.create_audio_driver()
    monkeypatch.setattr("pyglet.media.player.get_audio_driver", lambda: driver)
    monkeypatch.setattr(audio, "_has_device", lambda: True)
    yield audio
    driver.delete()


@pytest.fixture
def mixer(audio):
    mixer = audio.Mixer()
    yield mixer
    mixer.stop()


def test_effects_are_quieter_with_distance(mixer):
    mixer.set_volumes(1, 0.5)
    for distance in (0, 6, 12, 40):
        mixer.play(str(distance % 20 + 1), distance)
    near, middle, far = (voice.player.volume for voice in mixer.voices)
    assert 0.5 == near > middle > far > 0


def test_voices_are_limited_and_one_sound_is_not_stacked(audio, mixer, monkeypatch):
    monkeypatch.setattr(audio, "_REPEAT_SECONDS", 3600)
    mixer.play("coin")
    mixer.play("coin")
    assert len(mixer.voices) == 1
    for name in range(20):
        mixer.play(str(name))
    assert len(mixer.voices) == audio.MOST_VOICES


def test_no_mix_of_the_real_sounds_can_clip(audio, mixer, monkeypatch):
    monkeypatch.setattr(audio, "SOUNDS", ASSETS / "sounds")
    monkeypatch.setattr(audio, "MUSIC", ASSETS / "music")
    monkeypatch.setattr(audio, "_REPEAT_SECONDS", 0)
    loudest_tune = max(peak(samples(path)) for path in TUNE_FILES.values())
    assert loudest_tune <= audio.TUNE_PEAK
    mixer.set_volumes(1, 1)
    chance, peaks, sums = random.Random(0), {}, []
    for turn, name in enumerate(chance.choices(sorted(EFFECT_FILES), k=200)):
        if turn % 20 == 0:
            mixer.music(chance.choice(sorted(TUNE_FILES)))
        mixer.play(name)
        peaks.setdefault(mixer.voices[-1].player, peak(samples(EFFECT_FILES[name])))
        mixer.fade(chance.random() / 4)
        effects = sum(peaks[voice.player] * voice.player.volume for voice in mixer.voices)
        sums.append(effects + loudest_tune * sum(tune.player.volume for tune in mixer.tunes))
    assert 0.9 < max(sums) <= 1.0001


def test_music_cross_fades(mixer):
    mixer.set_volumes(1, 1)
    mixer.music("menu")
    mixer.fade(5)
    mixer.music("menu")
    mixer.music(" Mines")
    mixer.fade(0.5)
    assert [(tune.name, round(tune.player.volume, 2)) for tune in mixer.tunes] == [("menu", 0.71), ("mines", 0.71)]
    mixer.fade(0.5)
    mixer.set_volumes(0.25, 1)
    assert [(tune.name, tune.player.volume) for tune in mixer.tunes] == [("mines", 0.25)]


def test_music_ducks_under_a_fanfare(mixer):
    mixer.set_volumes(1, 1)
    mixer.music("menu")
    mixer.fade(5)
    mixer.play("fanfare_win")
    mixer.fade(0.01)
    assert mixer.tunes[0].player.volume < 0.2
    mixer.fade(1.1)
    assert mixer.tunes[0].player.volume == 1


def test_a_loop_has_no_gap(audio):
    loop = audio.Loop(audio.MUSIC / "menu.wav")
    assert b"".join(bytes(loop.get_audio_data(150).data) for _ in range(4)) == SAMPLES * 3


def test_missing_and_damaged_files_and_paths_are_silent(audio, mixer):
    (audio.SOUNDS / "cut.wav").write_bytes(b"RIFF")
    for name in ("cut", "absent", "../MUSIC/menu", "", "a\0b"):
        mixer.play(name)
    for name in ("../SOUNDS/coin", str(audio.SOUNDS / "coin"), None):
        mixer.music(name)
    assert mixer.voices == mixer.tunes == []
