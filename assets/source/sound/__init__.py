"""The sound effects, and the synthesiser that makes them and the music."""

from assets.source.canvas import ASSETS
from assets.source.sound.effects import effects
from assets.source.sound.waves import write


def build() -> None:
    for name, effect in effects().items():
        write(effect, ASSETS / "sounds" / f"{name}.wav")
