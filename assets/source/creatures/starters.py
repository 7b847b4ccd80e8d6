"""The four that every player starts with."""

from assets.source.creatures.figure import ROUND, Figure, design
from assets.source.creatures.shapes import blob, box, leaf, limb, oval, poly


@design(leaf="orange", lime="gold", lilac="sky", violet="blue")
def thistlehog(f: Figure) -> None:
    f.parts("wood", oval(16, 44, 3, 2), oval(37, 44, 3, 2))
    f.part("leaf", limb("29,22 30,12", 1.2))
    f.part("lilac", poly("27,10 23,3 27,5 28,1 30,5 33,1 33,5 38,3 34,10"))
    f.part("lime", oval(30.5, 11, 4, 3))
    f.parts("violet", *(leaf(f"27,33 {tip}", 4.2) for tip in ("47,39", "47,28", "43,18", "35,14", "23,13", "13,16")))
    f.parts("lilac", *(leaf(f"22,35 {tip}", 3.4) for tip in ("41,41", "41,31", "36,22", "26,19", "17,20")))
    f.part("cream", blob("3,35 9,31 13,25 21,25 27,30 31,37 32,43 22,44 12,41 6,39"))
    f.part("tan", oval(25, 28, 3))
    f.mark("pink", oval(24.5, 28.5, 1.6))
    f.parts("tan", oval(14, 44, 3.5, 2), oval(27, 44, 3.5, 2))
    f.part("leaf", leaf("20,24 9,27", 2.2))
    f.dots(ROUND, (15, 30))
    f.dots(".00. 0400 .00.", (1, 33))
    f.dots("U...U .UUU.", (8, 37))
    f.dots("PPP", (19, 36))


@design(sky="rose", rose="yellow", ice="cream")
def puddlotl(f: Figure) -> None:
    f.part("ice", blob("30,41 37,33 40,22 44,21 46,32 43,41 36,45"))
    f.part("sky", limb("28,40 37,40 42,33 42.5,26", 4.5, 0.8))
    f.part("sky", oval(23, 36, 9, 9.5))
    f.mark("ice", oval(21, 38, 6, 7))
    f.parts("sky", oval(15, 44, 4, 2.2), oval(29, 44, 4.5, 2.4), limb("15,33 10,33 8,30", 2), limb("29,33 28,37", 2))
    left, right = ("10,16 4,6", "9,20 1,15", "10,24 1,26"), ("28,16 34,4", "30,19 41,11", "30,23 39,22")
    f.parts("rose", *(leaf(gill, 2.4) for gill in left + right))
    f.part("sky", oval(19.5, 21, 13, 9.5))
    f.mark("ice", oval(18, 29, 11, 5) | oval(20, 14, 1.6) | oval(24.5, 15, 1.1))
    f.dots(ROUND, (9, 17), (23, 17))
    f.dots("0......0 .000000. ..0RR0.. ...00...", (14, 23))
    f.dots("PPP", (8, 23), (26, 23))
    f.dots("..i.. ..i.. .i7i. i7iiB iiiBB .BBB.", (17, 2))


@design(orange="slate", flame="ice", yellow="snow")
def wickit(f: Figure) -> None:
    f.part("flame", blob("40,21 35,17 35,11 38,7 38,1 43,6 46,13 45,19"))
    f.mark("yellow", oval(40.5, 16, 2.8, 4.5))
    f.part("orange", blob("28,44 33,37 35,29 36,22 44,22 46,32 42,42 35,45"))
    f.mark("cream", box(33, 20, 48, 26) | limb("37.5,24 37.5,29", 1.2) | limb("42.5,24 42.5,31", 1.2))
    f.dots("0 0 0", (40, 18))
    f.part("orange", blob("13,30 24,28 30,35 32,44 14,45"))
    f.mark("cream", blob("12,28 23,28 21,35 17,39 13,35"))
    f.parts("wood", oval(28, 44.5, 4, 1.8), limb("14,40 13.5,44", 2), limb("21,40 20.5,44", 2))
    for ear, inner in (("5,18 3,2 16,11", "7,14 5.5,6 12,11"), ("19,11 30,1 31,18", "23,11 28.5,6 28.5,14")):
        f.part("orange", poly(ear))
        f.mark("wood", poly(inner))
    f.part("orange", oval(17, 20, 12, 9.5) | poly("6,19 1,25 10,28") | poly("28,19 33,25 24,28"))
    f.mark("cream", blob("0,25 8,22 15,24 23,22 34,25 26,31 8,31"))
    f.dots(ROUND, (8, 17), (20, 17))
    f.dots(".000. ..0.. 0.0.0 .0.0.", (13, 23))
    f.dots(".y. .y. yyy .y.", (15, 12))


@design(blue="snow", yellow="ice", cream="pink")
def amphare(f: Figure) -> None:
    f.part("yellow", poly("33,38 35,31 38,34 43,29 42,35 47,37 42,39 43,44 37,42"))
    for ear, bolt in (
        ("14,21 8,1", "9,5 13,11 11.5,11.5 14,18 9,10 11,10"),
        ("21,21 33,2", "31,5 28,12 27,11 23,18 26,9 27,10"),
    ):
        f.part("blue", leaf(ear, 4.6))
        f.mark("yellow", leaf(ear, 2.4) & box(0, 4, 48, 48))
        f.flat("7", poly(bolt))
    f.part("blue", oval(24, 37, 10.5, 8.5))
    f.mark("cream", oval(18, 38, 5, 6))
    f.parts("blue", oval(30, 40, 5, 4.5))
    f.parts("cream", oval(27, 44.3, 6.5, 2), oval(13, 44.3, 5, 2))
    f.part("yellow", poly("8,30 26,29 25,35 22,34 19,39 16,35 12,38 11,34 7,35"))
    f.part("blue", blob("5,27 8,20 17,16.5 26,20 29,27 24,32 11,32"))
    f.mark("cream", oval(15, 30, 6, 3.6))
    f.dots(".yyy. y70yy y000y y000y .yyy.", (8, 21), (19, 21))
    f.dots("..RR.. 0.00.0 .0..0.", (12, 27))
    f.dots("...y ..y. .yyy ..y. .y..", (38, 14), (1, 13), (17, 3))
