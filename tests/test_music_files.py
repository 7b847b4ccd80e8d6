import numpy as np
import pytest
import soundfile

from game import music_files
from game.errors import MazewickError
from game.music_files import check_music, decode_music

TONE = 0.5 * np.sin(np.arange(48_000) / 9)


@pytest.mark.parametrize(
    ("name", "subtype"),
    [
        ("a.wav", "PCM_U8"),
        ("a.wav", "PCM_24"),
        ("a.wav", "FLOAT"),
        ("a.ogg", "VORBIS"),
        ("a.ogg", "OPUS"),
        ("a.mp3", None),
    ],
)
def test_each_format_gives_the_same_sound_and_length(tmp_path, name, subtype):
    soundfile.write(path := tmp_path / f"é я {name}", TONE, 48_000, subtype)
    check_music(path)
    samples, rate, peak = decode_music(path)
    assert (samples.shape, rate) == ((48_000, 1), 48_000)
    assert peak == pytest.approx(np.abs(samples).max() / 32768, abs=0.001)
    assert np.abs(samples[:, 0] / 32768 - TONE).mean() < 0.02


def test_sound_past_full_scale_is_clipped_not_wrapped(tmp_path):
    soundfile.write(tmp_path / "a.wav", [1.5, -1.5, np.nan], 8000, "FLOAT")
    assert decode_music(tmp_path / "a.wav").samples[:, 0].tolist() == [32767, -32767, 0]


@pytest.mark.parametrize("read", [check_music, decode_music])
@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda path: None, "not found"),
        (lambda path: path.mkdir(), "not found"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(b"RIFF" * 50), "damaged"),
        (lambda path: path.write_bytes(bytes((1 << 20) + 1)), "over 1 MB"),
        (lambda path: soundfile.write(path, [], 8000), "no sound"),
        (lambda path: soundfile.write(path, np.zeros((9, 6)), 8000), "mono or stereo"),
        (lambda path: soundfile.write(path, TONE, 192_000), "96 kHz"),
        (lambda path: soundfile.write(path, np.zeros(61 * 8000), 8000, "PCM_U8"), "minutes"),
    ],
)
def test_a_bad_file_is_named(tmp_path, monkeypatch, read, make, complaint):
    monkeypatch.setattr(music_files, "MOST_MUSIC_BYTES", 1 << 20)
    monkeypatch.setattr(music_files, "MOST_MUSIC_MINUTES", 1)
    make(tmp_path / "theme.wav")
    with pytest.raises(MazewickError, match=f'"theme.wav".*{complaint}'):
        read(tmp_path / "theme.wav")
