"""Things about the keep that have come to life."""

from assets.source.creatures.figure import ASLEEP, BRIGHT, ROUND, SMILE, Figure, design
from assets.source.creatures.shapes import blob, box, leaf, limb, oval, poly, puffs


@design(lilac="red", lime="snow")
def dozecap(f: Figure) -> None:
    f.parts("sand", oval(15, 44.4, 4, 2), oval(27, 44.4, 4, 2))
    f.part("cream", blob("13,23 29,23 32,35 29,43 13,43 10,35"))
    f.parts("leaf", leaf("11,35 2,38", 2.3), leaf("30,35 39,39", 2.3))
    f.part("sand", oval(21, 24, 16, 3.5))
    f.part("lilac", blob("2,22 7,13 16,6 28,4 38,9 43,19 40,19 35,14 39,23 21,24"))
    f.mark("lime", oval(14, 13, 3.4, 2.8) | oval(27, 17, 4, 3) | oval(28, 8, 2.4, 1.8) | oval(8, 20, 2.4, 2))
    f.part("lime", oval(42.5, 22, 3.3))
    f.dots(ASLEEP, (13, 31))
    f.dots("0000 .007 .00.", (22, 31))
    f.dots(".0. 0R0 .0.", (18, 35))
    f.dots("PPP", (12, 35), (25, 35))
    f.dots("iiii ..i. .i.. iiii", (3, 3))


@design(stone="sand", slate="wood", leaf="rose")
def cairnling(f: Figure) -> None:
    f.parts("slate", oval(15, 43.5, 5.5, 2.8), oval(32, 43.5, 5.5, 2.8))
    f.part("stone", blob("10,36 13,28 24,26 35,29 37,37 31,41 16,41"))
    f.mark("leaf", puffs("30,27 34,29 35,33", 2.6))
    f.dots(".iiii. i....i i.ii.i i.i..i i..ii. .i....", (19, 32))
    f.parts("slate", oval(8, 29, 3, 2.6), oval(5, 22.5, 3.8, 4), oval(40, 31, 3, 2.6), oval(42.5, 37.5, 3.8, 4))
    f.part("stone", blob("11,21 14,14 25,12 34,16 34,23 24,27 14,26"))
    f.crease("stone", limb("31,14 29,18 32,20", 0.5))
    f.part("slate", oval(24, 11, 8, 3.3))
    f.mark("leaf", puffs("19,9 23,8 27,8", 2.8))
    f.dots(".7.7. 77y77 .7.7. ..G.. ..G..", (22, 3))
    f.dots(BRIGHT, (15, 17), (24, 17))
    f.dots(SMILE, (19, 22))


@design(snow="lime", sky="orange")
def boolinen(f: Figure) -> None:
    f.part(
        "snow",
        blob("11,18 15,9 24,6 33,11 36,23 40,33 46,37 39,40 34,38 30,44 24,40 18,44 14,39 9,40 11,30")
        | blob("13,22 5,19 2,23 5,29 12,31"),
    )
    f.mark("sky", limb("8,36 20,38 33,35 42,34", 1))
    f.mark("cloud", limb("29,28 31,37", 0.6) | limb("17,31 16,38", 0.6))
    f.part("snow", blob("31,22 38,18 42,21 39,27 33,29"), lined=False)
    f.part("tan", poly("26,9 27,1 29,1 29,5 32,2 34,3 29,11"))
    f.dots(".00. 0000 0i00 0000 0000 .00.", (14, 15), (24, 15))
    f.dots(".0000. 000000 00PP00 .0PP0. ..PP..", (18, 23))
    f.dots("PPP", (12, 22), (27, 22))
    f.dots("VVVV VPPV VPPV VVVV", (22, 31))


@design(steel="gold", lilac="ice", red="blue")
def hollowhelm(f: Figure) -> None:
    f.part("lilac", blob("15,30 31,30 32,37 38,41 30,44 21,42 16,37"))
    f.mark("pink", limb("22,32 24,38 30,41", 2, 0.6))
    f.part("red", blob("22,9 25,2 34,1.5 42,7 45,19 39,15 37,18 33,10"))
    f.crease("red", limb("28,5 35,7 39,14", 0.5))
    f.part("steel", blob("12,28 11,17 15,10 23,8 31,11 34,19 34,29 36,33 23,34 11,33"))
    f.mark("gold", box(19, 0, 22, 16) | box(0, 31, 48, 48))
    f.flat("0", poly("11,18 30,18 29,24 23,24 22,30 18,30 17,24 12,24"))
    f.dots("7i. iii .ii", (13, 20))
    f.dots(".7i iii ii.", (24, 20))
    f.dots("3.3 ... 3.3", (26, 26))
    f.part("wood", box(4, 12, 6, 45))
    f.part("steel", leaf("5,15 5,1", 3))
    f.parts("steel", oval(5.5, 31, 3.4, 3), oval(41.5, 30, 3.4, 3.2))
    f.dots("333", (3, 31), (39, 30))


@design(wood="blue", gold="steel", rose="lime")
def coffang(f: Figure) -> None:
    f.parts("coal", oval(13, 44.3, 4, 2), oval(35, 44.3, 4, 2))
    f.part("red", poly("9,17 38,22 40,32 9,32"))
    f.flat("u", poly("14,20 37,23 38,30 16,30"))
    f.parts("snow", *(poly(f"{x},31 {x + 2},25.5 {x + 4},31") for x in (8, 26, 32)))
    f.parts(
        "snow", *(poly(f"{x},{y} {x + 2},{y + 7} {x + 5},{y + 1}") for x, y in ((7, 16), (14, 17), (21, 18), (28, 19)))
    )
    f.part("wood", box(7, 31, 41, 43))
    f.crease("wood", box(0, 37, 48, 38))
    f.mark("gold", box(7, 0, 10, 48) | box(37, 0, 41, 48) | box(0, 31, 48, 33))
    f.part("wood", poly("5,17 6,9 10,5 16,4 36,8 41,12 42,23"))
    f.mark("gold", limb("5,16 42,22", 1.3) | limb("6,16 7,9 12,4", 1.7) | limb("40,22 39,13 35,8", 1.9))
    f.part("rose", limb("22,29 17,30 14,35 15,39", 3, 2.6))
    f.crease("rose", limb("18,30 15,33 15,37", 0.5))
    f.dots("00... y000. yy0yy .y0y.", (13, 8))
    f.dots("...00 .000y y0yyy .0yy.", (25, 10))
    f.dots(".aaa. aa0aa aa0aa .aaa.", (26, 34))


@design(snow="coal", sky="gold", teal="red")
def teadrake(f: Figure) -> None:
    f.part("teal", limb("37,27 43,25 45,32 41,38 36,39", 1.8) | poly("41,25 43,18 47,24"))
    f.parts("teal", oval(21, 44, 3.6, 2.3), oval(34, 44, 3.6, 2.3))
    f.part("teal", limb("20,36 13,32 12,21", 4, 3))
    f.mark("cream", limb("18,39 10,33 9,22", 1.6))
    f.part("snow", oval(28, 33, 12, 10.5))
    f.mark("sky", box(0, 38, 48, 40) | puffs("22,30 20,32 24,32 22,34", 1.3))
    f.part("sky", oval(28, 24, 7.5, 4) & box(0, 0, 48, 25))
    f.part("gold", oval(28, 18.5, 2.2))
    f.part("orange", poly("28,33 33,25 40,28 38,31 38,35 34,33 32,37"))
    f.parts("gold", limb("15,11 19,7 22,6", 1.6, 0.6), limb("11,10 13,5", 1.4, 0.6))
    f.part("teal", oval(13, 15, 7, 6) | oval(7, 17.5, 5.5, 3.6))
    f.dots(ROUND, (12, 12))
    f.dots("0...... ....... ......0 000000.", (3, 16))
    f.dots(".77.. 7777. .7776 ..66. ..7.. .7...", (2, 5))
    f.dots("PP", (16, 18))


@design(steel="rose", gold="ice")
def cogtick(f: Figure) -> None:
    f.part("gold", box(33, 26, 40, 29) | (puffs("42,23 42,31.5", 4.4) & ~puffs("42.5,23 42.5,31.5", 1.7)))
    f.parts("slate", limb("17,37 16,43", 1.3), limb("27,37 28,43", 1.3), limb("10,28 5,27 4,22", 1.2))
    f.parts("red", oval(14, 44.3, 4.4, 2), oval(28, 44.3, 4.4, 2))
    f.parts("gold", blob("6,16 8,9 15,8 16,11"), blob("37,16 35,9 28,8 27,11"), oval(4, 20, 2.6))
    f.part("steel", oval(21.5, 26, 14))
    f.part("cream", oval(20, 26, 10))
    f.dots("w", (20, 17), (11, 26), (28, 26), (20, 34))
    f.dots(ROUND, (13, 20), (22, 20))
    f.dots("R......R .RR..RR. ...RR...", (16, 28))
    f.dots("PP", (12, 27), (25, 27))
    f.dots("...yy ..yy. .yy.. yyyyy ..yy. .yy.. .y...", (19, 4))
