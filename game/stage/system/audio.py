"""Sound effects, and music that loops and cross-fades. No device and no file both mean silence, never an error."""

import atexit
import re
import time
import wave
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pyglet.clock
from pyglet.media import Source, StaticSource, get_audio_driver
from pyglet.media.codecs.wave import WaveSource

from game.errors import MazewickError
from game.folders import ASSETS
from game.music_files import Recording, decode_music
from game.stage.system.sound_players import Loop, SturdyPlayer

SOUNDS = ASSETS / "sounds"
MUSIC = ASSETS / "music"
FADE_SECONDS = 1.0
FULL_VOLUME_CELLS = 2.0
SILENT_CELLS = 16.0
MOST_VOICES = 12
TUNE_PEAK = 0.42  # Of full scale. A louder tune is turned down to this.
_DUCKED = 0.15  # The music's share of its volume under a fanfare, which is in another key.
# Ten crates breaking at once should sound like one, not ten times as loud.
_REPEAT_SECONDS = 0.04


@dataclass
class Tune:
    path: Path
    player: SturdyPlayer
    level: float = 0.0


@dataclass
class Voice:
    player: SturdyPlayer
    peak: float


@dataclass
class Decoding:
    recording: Future[Recording]
    default: str | None  # The tune to play if this one cannot be.
    warn: Callable[[str], None]


def _has_device() -> bool:
    driver = get_audio_driver()  # type: ignore[no-untyped-call]
    return driver is not None and "Silent" not in type(driver).__name__


def _find(folder: Path, name: str) -> Path | None:
    """Names come from maps, so they are never paths."""
    word = name.strip().lower()
    paths = (folder / f"{word}{suffix}" for suffix in (".wav", ".ogg") if re.fullmatch(r"[a-z0-9_]{1,64}", word))
    return next(filter(Path.is_file, paths), None)


@cache
def _effect(path: Path) -> StaticSource:
    return StaticSource(WaveSource(str(path)))  # type: ignore[no-untyped-call]


@cache
def _peak(path: Path) -> float:
    with wave.open(str(path)) as file:
        data = file.readframes(file.getnframes())
    samples = np.frombuffer(data, "<i2", len(data) // 2)
    return float(np.abs(samples / 32768).max(initial=0))


def _levelled(path: Path) -> Recording:
    samples, rate, peak = decode_music(path)
    if peak > TUNE_PEAK:
        np.multiply(samples, TUNE_PEAK / peak, out=samples, casting="unsafe")
    return Recording(samples, rate, min(peak, TUNE_PEAK))


def _start(source: Callable[[], Source], volume: float) -> SturdyPlayer | None:
    if not _has_device():
        return None
    try:
        player = SturdyPlayer()
        player.set_volume(volume)
        player.queue(source())
        player.play()
    except Exception:  # A damaged file, or a device unplugged: each driver raises its own kinds.
        return None
    return player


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
        self.wanted: Path | None = None
        self.decoding: Decoding | None = None
        self.tunes: list[Tune] = []
        self.voices: list[Voice] = []
        self._ducked_seconds = 0.0  # Until the music is back at its full volume.
        self._last_heard: dict[str, tuple[float, float]] = {}
        self._decoder = ThreadPoolExecutor(2, "music")  # Two, so that a long tune given up delays no other.
        self._damaged: set[Path] = set()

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
        if path and (player := _start(lambda: _effect(path), volume)):
            self.voices.append(Voice(player, _peak(path)))
            self._make_room()
            if name.startswith("fanfare_") and player.source:
                self._ducked_seconds = player.source.duration + FADE_SECONDS
                self._keep_fading()

    def _make_room(self) -> None:
        """Turns the effects down until the sum cannot clip, even if every peak fell on one sample."""
        self.voices = [voice for voice in self.voices if not voice.player.ended]
        if len(self.voices) > MOST_VOICES:
            self.voices.pop(0).player.end()
        room = max(0.0, 1 - TUNE_PEAK * sum(tune.player.volume for tune in self.tunes))
        needed = sum(voice.peak * voice.player.volume for voice in self.voices)
        if needed > room:
            for voice in self.voices:
                voice.player.set_volume(voice.player.volume * room / needed)

    def music(self, name: str | None, own: Path | None = None, warn: Callable[[str], None] = lambda _: None) -> None:
        """Fades to a pack's `own` file, or else to this tune, or to silence. Asking again changes nothing.

        If `own` cannot be decoded, `warn` is told once, and the named tune plays.
        """
        path = own if own and own not in self._damaged else _find(MUSIC, name or "")
        if path != self.wanted:
            self._want(path)
        if path and not self.decoding and all(tune.path != path for tune in self.tunes) and _has_device():
            default = name if path == own else None
            self.decoding = Decoding(self._decoder.submit(_levelled, path), default, warn)
        self._keep_fading()

    def _want(self, path: Path | None) -> None:
        if self.decoding:
            self.decoding.recording.cancel()
        self.wanted, self.decoding = path, None

    def _start_decoded(self) -> None:
        if not (self.wanted and self.decoding and self.decoding.recording.done()):
            return
        decoded, self.decoding = self.decoding, None
        try:
            recording = decoded.recording.result()
        except MazewickError as error:
            if decoded.default:
                self._damaged.add(self.wanted)
                decoded.warn(str(error))
            self.music(decoded.default)
        else:
            if player := _start(lambda: Loop(recording), 0.0):
                self.tunes.append(Tune(self.wanted, player))

    def _keep_fading(self) -> None:
        pyglet.clock.unschedule(self.fade)
        pyglet.clock.schedule_interval(self.fade, 1 / 30)

    def fade(self, seconds: float) -> None:
        self._start_decoded()
        self._ducked_seconds = max(0.0, self._ducked_seconds - seconds)
        volume = self.music_volume * max(_DUCKED, 1 - self._ducked_seconds / FADE_SECONDS)
        for tune in list(self.tunes):
            rising = tune.path == self.wanted
            tune.level = min(1.0, max(0.0, tune.level + seconds / FADE_SECONDS * (1 if rising else -1)))
            # The square root keeps the summed power level while two tunes cross.
            tune.player.set_volume(volume * tune.level**0.5)
            if tune.level == 0 and not rising:
                tune.player.end()
                self.tunes.remove(tune)
        self._make_room()
        settled = all(tune.path == self.wanted and tune.level == 1 for tune in self.tunes)
        if settled and not self._ducked_seconds and not self.decoding:
            pyglet.clock.unschedule(self.fade)

    def stop(self) -> None:
        """Silences everything at once."""
        pyglet.clock.unschedule(self.fade)
        for player in [voice.player for voice in self.voices] + [tune.player for tune in self.tunes]:
            player.end()
        self._want(None)
        self.voices, self.tunes, self._ducked_seconds = [], [], 0.0


_mixer = Mixer()
play = _mixer.play
music = _mixer.music
set_volumes = _mixer.set_volumes
stop = _mixer.stop
# Registered after pyglet's own hook, so that it runs while the driver is still there.
atexit.register(stop)
