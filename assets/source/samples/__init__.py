"""Tilesets that are made as a designer would make them: the game knows nothing of their art."""

from assets.source.samples import beacon, customs, ore
from assets.source.samples.sheets import write


def build() -> None:
    write("customs", customs.samples())
    write("beacon", beacon.samples())
    write("ore", ore.samples())
