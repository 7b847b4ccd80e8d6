"""Runs on pyglet's silent driver, which behaves as a device does."""

import random
import threading

import numpy as np
import pytest
import soundfile

from game.folders import ASSETS
from tests.support.sound import EFFECT_FILES, TUNE_FILES, peak, samples

pytestmark = pytest.mark.display  # Its module imports pyglet's OpenGL bindings.

SAMPLES = 0.3 * np.sin(np.arange(100) / 3)


def hear(mixer, *music):
    """Asks for a tune, and waits until it has been decoded."""
    mixer.music(*music)
    while mixer.decoding:
        mixer.decoding.recording.exception()
        mixer.fade(0)


def playing(mixer):
    return [(tune.path.stem, round(tune.player.volume, 2)) for tune in mixer.tunes]


@pytest.fixture
def audio(tmp_path, monkeypatch):
    from pyglet.media.drivers import silent

    from game.stage.system import audio

    for folder, names in {"SOUNDS": ["coin", "fanfare_win", *map(str, range(20))], "MUSIC": ["menu", "mines"]}.items():
        (tmp_path / folder).mkdir()
        monkeypatch.setattr(audio, folder, tmp_path / folder)
        for name in names:
            soundfile.write(tmp_path / folder / f"{name}.{'ogg' if folder == 'MUSIC' else 'wav'}", SAMPLES, 8000)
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
            hear(mixer, chance.choice(sorted(TUNE_FILES)))
        mixer.play(name)
        peaks.setdefault(mixer.voices[-1].player, peak(samples(EFFECT_FILES[name])))
        mixer.fade(chance.random() / 4)
        effects = sum(peaks[voice.player] * voice.player.volume for voice in mixer.voices)
        sums.append(effects + loudest_tune * sum(tune.player.volume for tune in mixer.tunes))
    assert 0.9 < max(sums) <= 1.0001


def test_music_cross_fades(mixer):
    mixer.set_volumes(1, 1)
    hear(mixer, "menu")
    mixer.fade(5)
    hear(mixer, "menu")
    hear(mixer, " Mines")
    mixer.fade(0.5)
    assert playing(mixer) == [("menu", 0.71), ("mines", 0.71)]
    mixer.fade(0.5)
    mixer.set_volumes(0.25, 1)
    assert playing(mixer) == [("mines", 0.25)]


def test_music_ducks_under_a_fanfare(mixer):
    mixer.set_volumes(1, 1)
    hear(mixer, "menu")
    mixer.fade(5)
    mixer.play("fanfare_win")
    mixer.fade(0.01)
    assert mixer.tunes[0].player.volume < 0.2
    mixer.fade(1.1)
    assert mixer.tunes[0].player.volume == 1


def test_a_loop_has_no_gap(audio):
    stereo = np.arange(200, dtype=np.int16).reshape(100, 2)
    loop = audio.Loop(audio.Recording(stereo, 8000, 0))
    assert b"".join(bytes(loop.get_audio_data(size).data) for size in (300, 300, 1000)) == stereo.tobytes() * 4


@pytest.mark.parametrize("suffix", ["ogg", "mp3", "wav"])
def test_a_packs_own_music_plays_no_louder_than_the_games(audio, mixer, tmp_path, suffix):
    path = tmp_path / f"thème 1.{suffix}"
    soundfile.write(path, np.sin(np.arange(44_100) / 9)[:, None] * [1, 0.5], 44_100)
    hear(mixer, "menu", path, pytest.fail)
    (tune,) = mixer.tunes
    heard = np.frombuffer(tune.player.source.get_audio_data(4 * 44_100).data, np.int16)
    assert (tune.path, tune.player.source.audio_format.channels) == (path, 2)
    assert peak(heard / 32768) == pytest.approx(audio.TUNE_PEAK, abs=0.001)
    path.unlink()  # Windows would refuse, if it were still open.


def test_a_bad_file_gives_one_warning_and_the_default(mixer, tmp_path):
    (path := tmp_path / "theme.ogg").write_text("not music")
    warnings = []
    for _ in range(2):
        hear(mixer, "mines", path, warnings.append)
    assert playing(mixer) == [("mines", 0)]
    assert len(warnings) == 1 and "theme.ogg" in warnings[0]


def test_the_window_does_not_wait_for_decoding(audio, mixer, monkeypatch):
    may_finish, decode = threading.Event(), audio.decode_music
    monkeypatch.setattr(
        audio, "decode_music", lambda path: (path.stem == "mines" or may_finish.wait(60)) and decode(path)
    )
    mixer.music("menu")
    mixer.fade(1)
    assert mixer.tunes == []
    hear(mixer, "mines")
    may_finish.set()
    mixer.fade(1)
    assert playing(mixer) == [("mines", 0.6)]


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_losing_the_last_output_on_windows_is_only_silence(mixer, monkeypatch):
    """Replays XAudio2: each player is stopped and loses its voice, and is reset when an output comes back."""
    from pyglet.media.drivers.silent.adaptation import SilentAudioPlayer

    def voiceless(*_):
        raise AttributeError("'NoneType' object has no attribute 'volume'")

    hear(mixer, "menu")
    mixer.fade(1)
    hear(mixer, "mines")
    mixer.play("coin")
    menu, mines, coin = players = [sound.player for sound in (*mixer.tunes, *mixer.voices)]
    with monkeypatch.context() as unplugged:
        for player in players:
            player._audio_player.stop()
        for method in ("set_volume", "delete", "clear", "play"):
            unplugged.setattr(SilentAudioPlayer, method, voiceless)
        mixer.set_volumes(0.5, 1)
        coin.dispatch_event("on_eos")
        mixer.play("1")
        mixer.fade(2)
    for player in players:
        player.dispatch_event("on_driver_reset")
    assert (menu.playing, mines.playing, coin.playing) == (False, True, False)
    assert playing(mixer) == [("mines", 0.5)]


def test_missing_and_damaged_files_and_paths_are_silent(audio, mixer):
    (audio.SOUNDS / "cut.wav").write_bytes(b"RIFF")
    for name in ("cut", "absent", "../MUSIC/menu", "", "a\0b"):
        mixer.play(name)
    for name in ("../SOUNDS/coin", str(audio.SOUNDS / "coin"), None):
        hear(mixer, name)
    assert mixer.voices == mixer.tunes == []
