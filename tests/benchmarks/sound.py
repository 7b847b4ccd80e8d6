"""Prints the figures in docs/assets.md: `python -m tests.benchmarks.sound`."""

from assets.source.sound.waves import RATE, loudest_moment, loudness
from tests.support.sound import EFFECT_FILES, TUNE_FILES, peak, samples, seam, treble_share


def main():
    print("| Tune | Length | Peak | Loudness | Step at the seam | Above 6 kHz |\n" + "| --- " * 6 + "|")
    for name, path in TUNE_FILES.items():
        tune = samples(path)
        print(
            f"| `{name}` | {len(tune) / RATE:.1f} s | {peak(tune):.2f} | {loudness(tune):.1f} dB "
            f"| {seam(tune):.2f} | {treble_share(tune):.3%} |"
        )
    print("\n| Effect | Length | Peak | Loudest moment |\n" + "| --- " * 4 + "|")
    for name, path in EFFECT_FILES.items():
        effect = samples(path)
        print(f"| `{name}` | {len(effect) / RATE:.2f} s | {peak(effect):.2f} | {loudest_moment(effect):.1f} dB |")
    for name, files in (("tunes", TUNE_FILES), ("effects", EFFECT_FILES)):
        print(f"\n{len(files)} {name}: {sum(path.stat().st_size for path in files.values()) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
