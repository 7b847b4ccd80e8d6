"""The music and the sound effects, synthesised from note text and recipes."""

from assets.source.canvas import ASSETS
from assets.source.sound.effects import effects
from assets.source.sound.music import render
from assets.source.sound.scores import TUNES
from assets.source.sound.waves import write


def build() -> None:
    for name, effect in effects().items():
        write(effect, ASSETS / "sounds" / f"{name}.wav")
    for name, tune in TUNES.items():
        write(render(tune), ASSETS / "music" / f"{name}.ogg")
