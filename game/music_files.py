"""Reads OGG, MP3 and WAV music, within limits. It needs no window, so that `check` can warn of a bad file too."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.errors import MazewickError, quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from soundfile import SoundFile

MUSIC_SUFFIXES = (".ogg", ".mp3", ".wav")
MOST_MUSIC_BYTES = 40 << 20
MOST_MUSIC_MINUTES = 10
_RATES = range(8000, 96_001)
_FULL_SCALE = 32_767
_BLOCK_FRAMES = 1 << 16
_MEND = "Save it as OGG, MP3 or WAV"


class Recording(NamedTuple):
    samples: NDArray[np.int16]  # A row for each moment, and a column for each channel.
    rate: int
    peak: float  # Of full scale.


def check_music(path: Path) -> None:
    """Raises MazewickError if the file cannot be played. It decodes only the start."""
    with _opened(path) as file:
        if not len(file.read(1024)):
            raise _refusal(path, f"holds no sound. {_MEND}")


def decode_music(path: Path) -> Recording:
    """Takes up to a few seconds, and lets other threads run meanwhile."""
    import numpy as np

    with _opened(path) as file:
        samples = np.empty((file.frames, file.channels), np.int16)
        filled, peak = 0, 0.0
        # As floats, since a loud OGG passes full scale and libsndfile would wrap it round.
        while len(block := file.read(min(_BLOCK_FRAMES, len(samples) - filled), "float32", always_2d=True)):
            block = np.nan_to_num(block).clip(-1, 1)
            samples[filled : filled + len(block)] = (block * _FULL_SCALE).round()
            filled, peak = filled + len(block), max(peak, float(np.abs(block).max()))
        if not filled:
            raise _refusal(path, f"holds no sound. {_MEND}")
        return Recording(samples[:filled], file.samplerate, peak)


@contextmanager
def _opened(path: Path) -> Iterator[SoundFile]:
    try:
        import soundfile
    except (ImportError, OSError) as error:
        raise _refusal(path, "cannot be decoded on this system. Install soundfile and libsndfile") from error
    try:
        if not path.is_file():
            raise _refusal(path, "was not found. Put it back, or name another")
        if path.stat().st_size > MOST_MUSIC_BYTES:
            raise _refusal(path, f"is over {MOST_MUSIC_BYTES >> 20} MB. Save it as OGG, or shorten it")
        with soundfile.SoundFile(path) as file:
            if file.channels > 2 or file.samplerate not in _RATES:
                raise _refusal(path, "must be mono or stereo, at 8 to 96 kHz. Save it again that way")
            if file.frames > MOST_MUSIC_MINUTES * 60 * file.samplerate:
                raise _refusal(path, f"is over {MOST_MUSIC_MINUTES} minutes long, or is cut short. Save a shorter one")
            yield file
    except (soundfile.SoundFileError, OSError, ValueError, TypeError) as error:
        raise _refusal(path, f"is damaged, or is not music. {_MEND}") from error


def _refusal(path: Path, reason: str) -> MazewickError:
    return MazewickError(f"The music {quoted(path.name)} {reason}.")
