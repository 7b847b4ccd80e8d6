"""The sound effects, by the name that the game plays them under. Each file here with `sounds()` is found by itself."""

from assets.source.finding import files_with
from assets.source.sound.waves import Signal


def effects() -> dict[str, Signal]:
    return {name: sound for make in files_with("sounds", __name__).values() for name, sound in make().items()}
