"""Sound effects, and music that loops and cross-fades. No device and no file both mean silence, never an error."""

import atexit
import re
import time
import wave
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pyglet.clock
from pyglet.media import Player, StaticSource, get_audio_driver
from pyglet.media.codecs.base import AudioData
from pyglet.media.codecs.wave import WaveSource

from game.folders import ASSETS

SOUNDS = ASSETS / "sounds"
MUSIC = ASSETS / "music"
FADE_SECONDS = 1.0
FULL_VOLUME_CELLS = 2.0
SILENT_CELLS = 16.0
MOST_VOICES = 12
TUNE_PEAK = 0.42  # Of full scale. Tunes are streamed, so the tests hold them to this.
_DUCKED = 0.15  # The music's share of its volume under a fanfare, which is in another key.
# Ten crates breaking at once should sound like one, not ten times as loud.
_REPEAT_SECONDS = 0.04


class Loop(WaveSource):
    """Streams a WAV file without end. A player's own `loop` leaves a gap at the join."""

    def __init__(self, path: Path) -> None:
        super().__init__(str(path))  # type: ignore[no-untyped-call]
        self._duration = None

    def seek(self, timestamp: float) -> None:
        self._wave.setpos(int(timestamp * self._wave.getframerate()) % self._wave.getnframes())

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        frames = max(1, num_bytes // self._bytes_per_frame)
        data = self._wave.readframes(frames)
        if len(data) < frames * self._bytes_per_frame:
            self._wave.rewind()
            data += self._wave.readframes(frames - len(data) // self._bytes_per_frame)
        return AudioData(data, len(data)) if data else None


@dataclass
class Tune:
    name: str
    player: Player
    level: float = 0.0


@dataclass
class Voice:
    player: Player
    peak: float


def _has_device() -> bool:
    driver = get_audio_driver()  # type: ignore[no-untyped-call]
    return driver is not None and "Silent" not in type(driver).__name__


def _find(folder: Path, name: str) -> Path | None:
    """Names come from maps, so they are never paths."""
    word = name.strip().lower()
    path = folder / f"{word}.wav"
    return path if re.fullmatch(r"[a-z0-9_]{1,64}", word) and path.is_file() else None


@cache
def _effect(path: Path) -> StaticSource:
    return StaticSource(WaveSource(str(path)))  # type: ignore[no-untyped-call]


@cache
def _peak(path: Path) -> float:
    with wave.open(str(path)) as file:
        data = file.readframes(file.getnframes())
    samples = np.frombuffer(data, "<i2", len(data) // 2)
    return float(np.abs(samples / 32768).max(initial=0))


def loudness(distance: float) -> float:
    """From 1 beside the hero to 0 out of earshot. The distance is in cells."""
    near = (SILENT_CELLS - distance) / (SILENT_CELLS - FULL_VOLUME_CELLS)
    return min(1.0, max(0.0, near)) ** 2


def has_music(name: str) -> bool:
    return _find(MUSIC, name) is not None


class Mixer:
    def __init__(self) -> None:
        self.music_volume = 0.6
        self.effects_volume = 0.8
        self.wanted: str | None = None
        self.tunes: list[Tune] = []
        self.voices: list[Voice] = []
        self._ducked_seconds = 0.0  # Until the music is back at its full volume.
        self._last_heard: dict[str, tuple[float, float]] = {}

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1; heard at once."""
        self.music_volume, self.effects_volume = (min(1.0, max(0.0, volume)) for volume in (music, effects))
        self.fade(0.0)

    def play(self, name: str, distance: float = 0) -> None:
        volume = self.effects_volume * loudness(distance)
        now = time.monotonic()
        when, how_loud = self._last_heard.get(name, (0.0, 0.0))
        if volume <= 0 or (now - when < _REPEAT_SECONDS and volume <= how_loud):
            return
        self._last_heard[name] = now, volume
        path = _find(SOUNDS, name)
        if path and (player := self._start(path, volume)):
            self.voices.append(Voice(player, _peak(path)))
            self._make_room()
            if name.startswith("fanfare_") and player.source:
                self._ducked_seconds = player.source.duration + FADE_SECONDS
                self._keep_fading()

    def _make_room(self) -> None:
        """Turns the effects down until the sum cannot clip, even if every peak fell on one sample."""
        self.voices = [voice for voice in self.voices if voice.player.source is not None]
        if len(self.voices) > MOST_VOICES:
            self.voices.pop(0).player.delete()
        room = max(0.0, 1 - TUNE_PEAK * sum(tune.player.volume for tune in self.tunes))
        needed = sum(voice.peak * voice.player.volume for voice in self.voices)
        if needed > room:
            for voice in self.voices:
                voice.player.volume *= room / needed

    def music(self, name: str | None) -> None:
        """Fades to this tune, or to silence. Asking for the tune that is playing changes nothing."""
        self.wanted = name.strip().lower() if name else None
        is_new = all(tune.name != self.wanted for tune in self.tunes)
        if self.wanted and is_new and (path := _find(MUSIC, self.wanted)) and (player := self._start(path, 0.0)):
            self.tunes.append(Tune(self.wanted, player))
        self._keep_fading()

    def _keep_fading(self) -> None:
        pyglet.clock.unschedule(self.fade)
        pyglet.clock.schedule_interval(self.fade, 1 / 30)

    def fade(self, seconds: float) -> None:
        self._ducked_seconds = max(0.0, self._ducked_seconds - seconds)
        volume = self.music_volume * max(_DUCKED, 1 - self._ducked_seconds / FADE_SECONDS)
        for tune in list(self.tunes):
            rising = tune.name == self.wanted
            tune.level = min(1.0, max(0.0, tune.level + seconds / FADE_SECONDS * (1 if rising else -1)))
            # The square root keeps the summed power level while two tunes cross.
            tune.player.volume = volume * tune.level**0.5
            if tune.level == 0 and not rising:
                tune.player.delete()
                self.tunes.remove(tune)
        self._make_room()
        if not self._ducked_seconds and all(tune.name == self.wanted and tune.level == 1 for tune in self.tunes):
            pyglet.clock.unschedule(self.fade)

    def stop(self) -> None:
        """Silences everything at once."""
        pyglet.clock.unschedule(self.fade)
        for player in [voice.player for voice in self.voices] + [tune.player for tune in self.tunes]:
            player.delete()
        self.wanted, self.voices, self.tunes, self._ducked_seconds = None, [], [], 0.0

    def _start(self, path: Path, volume: float) -> Player | None:
        if not _has_device():
            return None
        try:
            player = Player()
            player.volume = volume
            player.queue(Loop(path) if path.parent == MUSIC else _effect(path))
            player.play()
        except Exception:  # A damaged file, or a device unplugged: each driver raises its own kinds.
            return None
        return player


_mixer = Mixer()
play = _mixer.play
music = _mixer.music
set_volumes = _mixer.set_volumes
stop = _mixer.stop
# Registered after pyglet's own hook, so that it runs while the driver is still there.
atexit.register(stop)
