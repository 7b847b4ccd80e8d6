"""Classes that a place's own tiles usually draw, that only a designer sees, or that have no drawing."""

from assets.source.sprites.atlas import Sprites, still
from assets.source.sprites.drawing import named
from assets.source.sprites.tileset import plain_tiles

TILES = plain_tiles("wall", "false_wall", "pit", "bush", "trigger", "scatter", "phase")

_DRAWINGS = {
    "wall false_wall pit": """
        5555555555555555 5555555555555555 3333333333333333
        5444444444444443 5444444424444443 2232222322223222
        5444454444444443 5444454244444443 1221122211221221
        5444444444434443 5444444424434443 1111111111111111
        5444444444444443 5444444422444443 1011101110111011
        5443444444444443 5443444244244443 1000000000000001
        5444444445444443 5444444245444443 1000000000000001
        5444444444444443 5444444424444443 1000000000000001
        5555555555555555 5555555525555555 1000000000000001
        3333333133333331 3333333113333331 1000000000000001
        3222222132222221 3222221132222221 1000000000000001
        1111111111111111 1111111011111111 1000000000000001
        3331333333313333 3331333313313333 1000000000000001
        2221322222213222 2221322122213222 1000000000000001
        2221322222213222 2221322122213222 1100000000000011
        1111111111111111 1111111111111111 2222222222222222
    """,
    "bush trigger scatter": """
        .....00.000..... aa.aa.aaaa.aa.aa ii.ii.iiii.ii.ii
        ...00ll0llG00... a..............a i..............i
        ..0lllGllGGGG0.. .......00000.... ...0000000000...
        .0llGGGGlGGlGg0. a.....0yyya0...a i.077777777760.i
        .0lGGgllGGGGgg0. a....0y7ya0....a i.07RR777RR760.i
        0GGGgllGGgGGggf0 .....0yya0...... ..07RR777RR760..
        0lGggGGGgglGGgf0 a...0y7ya000...a i.077777777760.i
        0llGGgggglGGGgf0 a...0yyyyyya0..a i.077770077760.i
        0GGGGllGgGGGggf0 a...0000yya0...a i.077770077760.i
        0gGGllGGGggggff0 a......0ya0....a i.07RR777RR760.i
        0ggGGGGGggGGgff0 ......0ya0...... ..07RR777RR760..
        .0gggGGggGGggf0. a.....0a0......a i.066666666650.i
        .0fggggffgggff0. a....0a0.......a i.055555555540.i
        ..0ffgfffffff0.. .....00......... ...0000000000...
        ...000ff00000... a..............a i..............i
        ......00........ aa.aa.aaaa.aa.aa ii.ii.iiii.ii.ii
    """,
    "phase": """
        PP.PP.PPPP.PP.PP
        P..............P
        ....00000000....
        P..0777RRRRR0..P
        P.07777RRRRRR0.P
        ..07007RRyyRR0..
        P.07007RRyyRR0.P
        P.07777RRRRRR0.P
        P.07777RRRRRR0.P
        P.0770007070R0.P
        ...0777RRRRR0...
        P...066rrrr0...P
        P....000000....P
        ................
        P..............P
        PP.PP.PPPP.PP.PP
    """,
    "plain": """
        ................
        .......00.......
        ......0660......
        .....066550.....
        ....06655540....
        ...0665225540...
        ..066527725540..
        .06652777725440.
        .05552777724430.
        ..055527724430..
        ...0555224430...
        ....05544430....
        .....044430.....
        ......0430......
        .......00.......
        ................
    """,
}


def sprites() -> Sprites:
    return {name: still(image) for name, image in named(_DRAWINGS).items()}
