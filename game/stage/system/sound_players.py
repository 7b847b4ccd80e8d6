"""What the mixer plays through: a source that loops with no gap, and a player that outlives its output."""

from contextlib import suppress

import numpy as np
from pyglet.media import Player
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource

from game.music_files import Recording


class Loop(StreamingSource):
    """Plays a recording without end. A player's own `loop` leaves a gap at the join."""

    def __init__(self, recording: Recording) -> None:
        self._samples = recording.samples
        self._rate = recording.rate
        self._next = 0
        # pyglet declares it as None.
        self.audio_format = AudioFormat(self._samples.shape[1], 16, recording.rate)  # type: ignore[assignment]

    def seek(self, timestamp: float) -> None:
        self._next = int(timestamp * self._rate)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        count = max(1, num_bytes // self._samples[0].nbytes)
        data = self._samples[np.arange(self._next, self._next + count) % len(self._samples)].tobytes()
        self._next += count
        return AudioData(data, len(data))


class SturdyPlayer(Player):
    """When Windows' last output goes, pyglet takes each player's voice away, and using it raises AttributeError.

    A player that is still wanted gets a new voice, at its latest volume, when an output comes back.
    """

    ended = False

    def set_volume(self, volume: float) -> None:
        with suppress(AttributeError):
            self.volume = volume

    def end(self) -> None:
        self.ended = True
        with suppress(AttributeError):
            self.pause()  # Or it would start again with the next output.
        self.delete()

    def delete(self) -> None:
        """pyglet also calls this as the player is collected."""
        with suppress(AttributeError):
            super().delete()

    def on_eos(self) -> None:
        self.end()
