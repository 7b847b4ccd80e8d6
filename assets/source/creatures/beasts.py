"""Species with fur or wool."""

from assets.source.creatures.figure import BEAD, BRIGHT, HAPPY, ROUND, SMILE, Figure, design
from assets.source.creatures.shapes import blob, box, leaf, limb, oval, poly, puffs


@design(stone="tan", yellow="snow", gold="cloud")
def nibbin(f: Figure) -> None:
    f.part("rose", limb("32,42 41,41 44,34 40,29 42,24", 1.5, 0.8))
    f.part("stone", oval(26, 36, 10, 9.5))
    f.mark("snow", oval(23, 38, 6, 7))
    for x, y in ((12, 11), (33, 12)):
        f.part("stone", oval(x, y, 7.5))
        f.mark("rose", oval(x, y + 0.5, 4.6))
    f.part("stone", blob("7,25 13,19 20,14 29,17 32,24 27,30 16,30"))
    f.mark("snow", oval(13, 28, 8, 3.5))
    f.parts("rose", oval(19, 44.6, 4, 1.7), oval(31, 44.6, 4, 1.7), oval(7, 24.5, 2, 1.7))
    f.part("yellow", poly("3,36 19,31 23,35 23,43 3,42"))
    f.mark("gold", poly("3,36.5 23,35.5 23,43 3,42"))
    f.dots(".W. Www .w.", (8, 38), (15, 37))
    f.part("stone", limb("29,34 24,37", 2.2))
    f.dots(ROUND, (20, 19))
    f.dots(BEAD, (13, 20))
    f.dots("0000 .77. .77.", (11, 27))
    f.dots("PPP", (25, 25))


@design(wood="snow", yellow="red")
def delvet(f: Figure) -> None:
    f.part("tan", limb("38,40 41,13", 1.1))
    f.part("steel", blob("33,13 39,8 44,9 46,16 41,12"))
    f.part("wood", blob("10,42 10,26 14,17 30,17 35,27 36,42"))
    f.mark("sand", oval(20, 39, 7, 7) | oval(16, 28, 7, 4))
    f.part("yellow", (oval(22, 18, 12, 11) & box(0, 0, 48, 18)) | oval(21, 18, 15.5, 2.2))
    f.part("steel", oval(15, 12, 4))
    f.flat("7", oval(14.5, 12, 2.4))
    f.part("rose", oval(11, 26.5, 4, 2.8))
    f.part("tan", puffs("7,46 14,45 22,46 30,45 38,45 42,46", 4.6) & box(1, 0, 47, 46))
    f.parts("rose", oval(8, 37, 4, 3.3), oval(30, 37, 4.5, 3.3))
    f.dots("7.7.7 7.7.7 6.6.6", (5, 39), (27, 39))
    f.dots(HAPPY, (12, 21), (22, 22))
    f.dots("0....0 .0000. .77...", (15, 28))
    f.dots("55 44", (17, 43), (38, 43))


@design(slate="orange", sand="teal")
def filchkin(f: Figure) -> None:
    f.part("stone", limb("28,42 37,42 43,37", 3, 3.8))
    f.mark("coal", limb("35,38 34,47", 1.2) | limb("39,36 42,45", 1.2) | oval(45, 34, 3.5))
    f.parts("steel", limb("35,15 34,7", 0.8) | oval(34, 5, 2, 3), limb("39,15 42,9", 0.8) | oval(43, 7, 2.2, 3))
    f.part("sand", blob("29,22 34,16 33,12 41,13 40,17 45,24 42,31 32,31"))
    f.dots("wwww w..w wwww", (38, 23))
    f.dots("RRRRRRR", (34, 16))
    f.part("slate", oval(21, 36, 9, 8.5))
    f.mark("cloud", oval(18.5, 37, 5, 6))
    f.parts("coal", oval(14, 44.4, 4, 1.9), oval(26, 44.4, 4, 1.9), limb("13,33 8,35 6,32", 1.8))
    for ear, x in (("5,16 5,6 14,11", 7.5), ("20,11 28,6 28,17", 25.5)):
        f.part("slate", poly(ear))
        f.mark("snow", oval(x, 11, 1.5, 2.5))
    f.part("slate", oval(17, 20.5, 12, 9.5) | poly("6,18 1,25 10,28") | poly("28,18 33,25 24,28"))
    f.mark("snow", oval(9, 19, 6, 5) | oval(22, 19, 7, 5) | oval(15, 26, 8, 4))
    f.flat("1", blob("3,22 8,17 15,19 23,17 30,22 23,24 15,22 8,24"))
    f.part("coal", limb("26,33 31,29", 2))
    f.dots("7777 0077 0077", (7, 19), (20, 19))
    f.dots("000.... .0....0 ..0000.", (13, 23))


@design(snow="tan", sky="cream", red="teal")
def snowpaw(f: Figure) -> None:
    f.parts("sky", oval(16, 44, 5.5, 2.3), oval(32, 44, 5.5, 2.3))
    f.part("snow", limb("33,26 40,23 41,17", 3.8, 3))
    f.parts("sand", limb("14,13 10,9 11,5", 2, 0.6), limb("30,13 34,9 33,5", 2, 0.6))
    f.part(
        "snow",
        blob("10,36 10,19 15,10 29,10 35,20 38,36 33,42 16,42")
        | poly("17,11 18,5 22,8 25,4 28,11")
        | poly("10,33 8,41 14,40 17,44 22,41 27,44 31,41 39,42 37,33"),
    )
    f.part("sky", blob("12,19 15,15 21,17 27,15 31,20 29,27 21,29 14,27"), lined=False)
    f.part("ice", oval(41.5, 9, 4.5))
    f.parts("red", oval(41.5, 16, 4, 3.4), oval(6.5, 31, 5, 4.6) | oval(9, 26.5, 1.8))
    f.dots("7 7 7 7 7", (11, 29))
    f.dots("00.. .700 .000 .000", (14, 17))
    f.dots("..00 700. 000. 000.", (24, 17))
    f.dots("00000000 070RR070 .000000.", (17, 23))
    f.dots("5.5.5 .5.5.", (21, 33), (27, 36))


@design(cream="pink", gold="ice", red="sky")
def rambuckle(f: Figure) -> None:
    f.parts("slate", limb("19,38 16,44", 2.8, 2.2), limb("29,38 33,44", 2.8, 2.2), limb("17,28 9,31 6,27", 2.4))
    f.part("cream", puffs("18,28 24,26 31,28 32,34 17,34 24,36 24,31", 5.5))
    f.part("red", box(13, 35, 37, 39))
    f.part("gold", oval(22, 37, 4, 3.4))
    f.dots("R", (21, 36))
    f.part("slate", limb("32,28 37,33 31,32", 2.4))
    f.parts("red", oval(5.5, 25, 4), oval(29, 30.5, 3.8))
    f.part("gold", limb("16,9 10,5 5,9 6,15 10,14", 3, 1.3))
    f.part("slate", blob("10,20 13,12 20,8 28,12 29,20 22,25 13,25"))
    f.mark("cloud", oval(15, 23, 6.5, 4))
    f.part("cream", puffs("16,8 21,6 25,8", 3.4))
    f.part("gold", limb("27,9 33,5 39,9 39,17 33,19 31,14 34,12", 3.4, 1.2))
    f.crease("gold", limb("32,2 32,8", 0.5) | limb("41,6 37,10", 0.5) | limb("42,16 37,15", 0.5))
    f.dots("..000 000.. 0077. 0077.", (20, 13))
    f.dots("00. .00 .07 .07", (12, 13))
    f.dots("0000... .00...0 ..0000.", (12, 20))


@design(violet="snow", ice="rose", lilac="cloud")
def purracle(f: Figure) -> None:
    f.part("violet", limb("31,27 39,29 43,22 39,15 42,10", 2.2, 1.6))
    f.part("gold", poly("17,40 31,40 35,46 13,46"))
    f.part("ice", oval(24, 33.5, 10.5, 10))
    f.mark("sky", limb("19,38 25,40 29,36 26,33 23,35", 1.1))
    f.part("violet", oval(26, 23, 10, 6.5))
    f.parts("lilac", limb("15,24 14,29", 2.2), limb("23,25 22,30", 2.2))
    for ear, inner in (("7,12 7,1 16,6", "9,8 9,4 13,7"), ("20,6 29,1 29,13", "23,7 27,4 27,9")):
        f.part("violet", poly(ear))
        f.mark("pink", poly(inner))
    f.part("violet", oval(17.5, 14.5, 11.5, 8.5))
    f.mark("lilac", oval(16, 20, 6, 3.5))
    f.dots("00000 yy0yy yy0yy .y0y.", (8, 12), (20, 12))
    f.dots("..P.. 0.0.0 .0.0.", (14, 17))
    f.dots(".i. i7i .B.", (15, 8))
    f.dots("6666", (2, 16), (3, 19), (27, 17))
    f.dots(".7. 777 .7.", (17, 32))
    f.dots(".y. y7y .y.", (4, 30), (41, 36))


@design(snow="yellow", lime="lilac", leaf="violet")
def dandelamb(f: Figure) -> None:
    f.parts("leaf", *(limb(f"{x},36 {x},44.5", 1.6) for x in (18, 23, 32, 37)))
    f.part("snow", oval(28, 27, 13, 11) | puffs("18,19 24,15 31,15 37,18 41,24 41,31 37,36 30,37 23,37 17,33", 4.4))
    f.dots("6.6 .6. .5.", (26, 17), (34, 21), (29, 27), (36, 29), (25, 32))
    f.parts("leaf", leaf("9,25 1,22", 2.2), leaf("20,25 29,25", 2.4))
    f.part("lime", blob("5,30 8,22 14,20 21,23 21,31 15,36 8,35"))
    f.part("snow", puffs("9,20 14,19 19,20", 3.3))
    f.part("gold", puffs("15,12 18,11 21,13 20,16 16,16", 1.9))
    f.dots("oo oo", (17, 13))
    f.dots(BRIGHT, (7, 26), (15, 26))
    f.dots(SMILE, (10, 31))
    f.dots("PP", (17, 31))
    f.dots("7.7.7 .777. ..6.. ..6.. ..W..", (31, 3), (40, 7), (4, 8))
