"""The music. It is a part of its own because it takes far longer to build than the effects."""

from assets.source.canvas import ASSETS
from assets.source.sound.music import render
from assets.source.sound.scores import TUNES
from assets.source.sound.waves import write


def build() -> None:
    for name, tune in TUNES.items():
        write(render(tune), ASSETS / "music" / f"{name}.ogg")
