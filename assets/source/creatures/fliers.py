"""Species with wings."""

from assets.source.creatures.figure import GRIN, ROUND, Figure, design
from assets.source.creatures.shapes import blob, box, leaf, limb, oval, poly, puffs


@design(stone="cream", teal="rose", blue="red")
def postpeck(f: Figure) -> None:
    f.parts("slate", leaf("32,34 47,26", 3), leaf("32,35 47,34", 3))
    f.parts("orange", limb("22,39 22,45", 0.9) | box(18, 44, 24, 46), limb("29,39 29,45", 0.9) | box(26, 44, 32, 46))
    f.part("stone", oval(25, 31, 12.5, 10) | oval(20, 17, 8, 8.5) | box(13, 18, 28, 28))
    f.mark("teal", limb("11,24 20,26 29,22", 2.2))
    f.mark("cloud", oval(18, 35, 6, 6))
    f.part("stone", blob("24,29 30,25 37,29 41,36 31,37 26,34"))
    f.mark("slate", limb("34,26 31,38", 0.9) | limb("38,29 35,38", 0.9))
    f.part("blue", poly("13,11 13,4 27,4 28,11") | box(9, 10, 20, 12))
    f.dots("yy aa", (15, 6))
    f.part("snow", poly("1,21 12,20 13,29 2,30"))
    f.dots("5.......5 .5.....5. ..55.55.. ....RR... ....RR...", (2, 22))
    f.part("gold", poly("14,16 6,19.5 14,22"))
    f.dots(".777. 70077 70077 77777 .777.", (16, 14))


@design(wood="cloud", tan="snow", red="teal")
def hootome(f: Figure) -> None:
    f.parts("gold", oval(19, 44.5, 3.2, 1.6), oval(29, 44.5, 3.2, 1.6))
    f.part("wood", oval(24, 31, 14, 12.5))
    f.mark("cream", oval(22, 33, 9, 10))
    f.part("wood", oval(23, 17, 14.5, 10.5) | poly("10,13 6,2 19,8") | poly("27,8 40,2 36,14"))
    f.mark("tan", poly("8,4 22,10 38,4 22,15"))
    for x in (15, 29):
        f.part("gold", oval(x, 17, 6.3))
        f.flat("7", oval(x, 17, 4.8))
    f.dots(".vv. v70v v00v v00v .vv.", (12, 15), (26, 15))
    f.part("orange", poly("19.5,20 24.5,20 22,26"))
    f.part("snow", poly("9,28 21,30 33,28 33,33 9,33"))
    f.parts("red", poly("7,30 21,33 21,43 7,40"), poly("22,33 35,30 35,40 22,43"))
    f.dots("..y.. .y.y. y.7.y .y.y. ..y..", (11, 34))
    f.dots("aaaaaa ...... aaaa", (25, 35))
    f.parts("tan", blob("38,26 41,33 37,39 32,37 35,32"), oval(6.5, 35, 2.5, 3.2))


@design(violet="red", coal="cream", lilac="gold")
def vesperbat(f: Figure) -> None:
    for wing, bones in (
        ("18,27 9,13 3,16 1,33 5,29 8,36 12,31 18,36", "18,27 9,14 2,18"),
        ("29,27 38,11 44,14 47,32 43,28 40,35 36,31 29,36", "29,27 38,12 45,16"),
    ):
        f.part("violet", poly(wing))
        f.mark("lilac", limb(bones, 1.2))
    f.dots("1 1 1 1 1 1 1 1 1 1 1 1", (8, 19), (39, 18))
    f.parts("lilac", limb("20,37 19,42", 1.2), limb("27,37 28,42", 1.2))
    f.part("coal", oval(23.5, 32, 7, 7))
    f.part("cloud", poly("17,28 30,28 28,33 26,32 23.5,36 21,32 19,33"))
    for ear in ("19,18 13,2", "28,18 33,2"):
        f.part("coal", leaf(ear, 4.4))
        f.mark("rose", leaf(ear, 2) & box(0, 6, 48, 48))
    f.part("coal", oval(23, 21.5, 10, 8))
    f.dots(".yyy. y70yy y00yy y00yy .yyy.", (15, 17), (24, 17))
    f.dots("..PP.. ...... 000000 .7..7.", (19, 22))


@design(blue="wood", red="lime")
def mufflin(f: Figure) -> None:
    f.parts("orange", oval(18, 44.5, 4.6, 1.8), oval(29, 44.5, 4.6, 1.8))
    f.part("blue", oval(25, 32, 12.5, 11.5) | poly("33,36 43,41 32,43"))
    f.mark("snow", oval(20, 34, 8.5, 10))
    f.part("blue", leaf("30,28 39,39", 3.4))
    f.part("red", poly("30,23 37,17 45,16 46,22 39,23 32,27"))
    f.mark("snow", box(38, 0, 40, 48) | box(43, 0, 45, 48))
    f.parts("ice", leaf("21,10 17,1", 2), leaf("24,10 31,2", 2), leaf("22,10 24,1", 2))
    f.part("blue", oval(22, 16.5, 10.5, 9))
    f.mark("snow", oval(19.5, 18, 7, 6.3))
    f.part("red", limb("13,25 22,27 32,24", 2.5))
    f.mark("snow", box(16, 0, 18, 48) | box(22, 0, 24, 48) | box(28, 0, 30, 48))
    f.part("gold", blob("14,13 8,13 3,19 8,22 14,22"))
    f.mark("orange", box(0, 0, 9, 48))
    f.crease("orange", box(4, 18, 14, 19))
    f.dots(ROUND, (18, 14))
    f.dots("PPP", (22, 20))


@design(cloud="sand", slate="wood", violet="teal", red="blue")
def parapup(f: Figure) -> None:
    f.part("violet", poly("26,29 30,10 36,4 47,14 42,14 44,23 38,20 37,28 33,25 31,31"))
    f.mark("slate", limb("27,28 31,11 36,5 46,14", 1.3) | limb("36,6 38,19", 0.6) | limb("35,7 33,24", 0.6))
    f.part("slate", limb("32,37 40,37 43,32", 1.4) | poly("40,32 45,27 46,34"))
    f.part("slate", box(8, 40, 39, 46))
    f.crease("slate", box(17, 40, 18, 46) | box(29, 40, 30, 46))
    f.parts("cloud", oval(24, 32, 10, 8), oval(30, 37, 5, 3.6), limb("14,31 13,38.5", 2.6), limb("21,32 21,38.5", 2.6))
    f.part("red", limb("11,26 18,28 26,25", 1.8))
    f.parts("cream", limb("11,10 8,6 9,2", 2, 0.6), limb("22,10 25,6 24,2", 2, 0.6))
    f.part("cloud", blob("5,20 7,11 16,8 26,11 28,20 23,26 10,26"))
    f.mark("leaf", puffs("18,8 21,9 15,8", 2))
    f.parts("slate", leaf("26,11 31,21", 2.6), leaf("6,11 1,20", 2.2))
    f.part("snow", oval(15, 22.5, 7, 3.8), lined=False)
    f.dots(ROUND, (9, 13), (19, 13))
    f.dots("...0000... ....00.... .7......7. .70000007. ....RR.... ....RR....", (10, 19))
    f.dots("yy aa", (16, 29))


@design(teal="red", yellow="ice", blue="coal")
def glimbug(f: Figure) -> None:
    f.parts("ice", leaf("23,24 33,3", 4.4), leaf("24,25 45,11", 4.4))
    f.part("yellow", oval(35, 34, 10.5, 10))
    f.dots("...oo ..oo. .oo.. ooooo ..oo. .oo.. oo...", (35, 31))
    f.dots(".77 7.. 7..", (31, 27))
    f.part("steel", poly("22,26 29,25 29,39 22,37"))
    f.crease("steel", box(24, 0, 25, 48) | box(27, 0, 28, 48))
    f.parts("blue", limb("14,34 11,39 13,42", 1), limb("19,35 18,41 20,43", 1), oval(18, 31, 6, 5.5))
    f.parts("blue", limb("9,17 7,10 4,8", 0.8), limb("15,16 16,9 14,6", 0.8))
    f.parts("yellow", oval(4, 7, 2.2), oval(13.5, 4.5, 2.2))
    f.part("teal", oval(12.5, 23, 10, 8.5))
    f.dots(".777. 77777 00777 00777 .777.", (4, 19), (13, 19))
    f.dots(GRIN, (9, 26))
    f.dots("PP", (17, 26))


@design(pink="lime", lilac="teal", red="violet")
def mothmuff(f: Figure) -> None:
    f.parts("lilac", blob("21,28 9,29 5,37 9,43 17,39"), blob("27,28 39,29 43,37 39,43 31,39"))
    for wing, x in (("21,24 13,12 3,9 1,19 6,29 18,30", 7.5), ("27,24 35,12 45,9 47,19 42,29 30,30", 40.5)):
        f.part("pink", blob(wing) & box(1, 0, 47, 48))
        f.mark("yellow", oval(x, 19, 3.8))
        f.mark("violet", oval(x, 19, 1.8))
    f.dots(".y. yyy .y.", (9, 35), (36, 35))
    f.parts("gold", leaf("21,14 14,1", 2.2), leaf("26,14 33,1", 2.2))
    f.part("cream", oval(24, 35, 5, 7))
    f.part("red", blob("20,35 26,35 26,43 23,46 16,45 17,42 20,41"))
    f.mark("snow", box(0, 36, 48, 38) | box(0, 40, 48, 41))
    f.part("snow", puffs("16,26 20,29 24,30 28,29 32,26", 3.8))
    f.part("cream", oval(23.5, 19, 8.5, 7))
    f.dots(".00. 0770 0700 00v0 .00.", (17, 16), (25, 16))
    f.dots("U..U .UU.", (21, 22))
