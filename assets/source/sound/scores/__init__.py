"""A file a tune. Each opens with the hero's motif: degrees 1, 2, 5 and 3 of its key."""

from assets.source.sound.scores import bonus, boss, cellars, den, garrison, icehouse, menu, mines, tower

TUNES = {
    "menu": menu.TUNE,
    "cellars": cellars.TUNE,
    "mines": mines.TUNE,
    "garrison": garrison.TUNE,
    "icehouse": icehouse.TUNE,
    "tower": tower.TUNE,
    "boss": boss.TUNE,
    "bonus": bonus.TUNE,
    "den": den.TUNE,
}
