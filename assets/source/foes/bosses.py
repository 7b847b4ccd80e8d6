"""The five bosses, built from shapes as the creatures are. Each is drawn for a `Moment`, with its feet on row 46."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from assets.source.creatures.figure import Figure
from assets.source.creatures.shapes import blob, box, limb, oval, poly, puffs
from assets.source.sprites.atlas import Sprite


class Moment(NamedTuple):
    beat: int = 0  # Counts the frames, for whatever turns or flickers.
    sink: int = 0  # How far the body is below its rest.
    step: int = 0  # -1 or 1 while a foot is up.
    is_winding: bool = False
    is_striking: bool = False
    is_dazed: bool = False


_STATES = {
    "idle": ([Moment(beat, beat // 2) for beat in range(4)], 220),
    "walk": ([Moment(0, 0, -1), Moment(1, 1), Moment(2, 0, 1), Moment(3, 1)], 130),
    "wind_up": ([Moment(beat, beat, is_winding=True) for beat in range(2)], 80),
    "attack": ([Moment(beat, 2 - beat, is_striking=True) for beat in range(2)], 170),
    "dazed": ([Moment(beat, 1 + beat, is_dazed=True) for beat in range(2)], 260),
}
_CROSSED = "7.7 .7. 7.7"


def states(draw: Callable[[Figure, Moment], None]) -> dict[str, Sprite]:
    def frame(moment: Moment) -> Image.Image:
        figure = Figure({})
        draw(figure, moment)
        return figure.image()

    return {state: Sprite(list(map(frame, moments)), pace) for state, (moments, pace) in _STATES.items()}


def rat_king(f: Figure, m: Moment) -> None:
    """Faces right. He lowers his crown to charge."""
    y, low = m.sink, m.sink + 4 * (m.is_winding or m.is_dazed)
    f.part("rose", limb(f"13,42 5,41 3,34 {6 + m.beat % 2},29 {4 + m.beat % 2 * 2},23", 1.7, 0.8))
    f.part("rose", oval(29 - 3 * m.step, 45.4, 3.6, 1.6))
    f.part("tan", oval(22, 35 + y / 2, 12, 11 - y / 2))
    f.mark("cream", oval(28, 39, 6.5, 7))
    f.part("red", blob(f"25,{22 + y} 14,{23 + y} 8,34 {7 - abs(m.step)},44 15,43 20,{35 + y}"))
    f.mark("gold", limb(f"7,44 15,43 20,{36 + y}", 1.2))
    f.part("rose", oval(19 + 3 * m.step - 3 * m.is_winding * m.beat, 45.4, 4, 1.6))
    f.part("snow", limb(f"16,{25 + y} 22,{30 + y} 30,{31 + y}", 2.8))
    f.dots("0", (16, 25 + y), (19, 29 + y), (23, 31 + y), (27, 32 + y))
    f.part("tan", oval(35, 15 + low, 3.6))
    f.part("tan", blob(f"21,{23 + low} 26,{16 + low} 34,{17 + low} 44,{25 + low} 37,{29 + low} 26,{29 + low}"))
    f.mark("cream", oval(38, 28 + low, 8, 3.2))
    f.part("tan", oval(20, 17 + low, 5))
    f.mark("rose", oval(20.4, 17.4 + low, 3))
    f.part("rose", oval(44, 24.5 + low, 2, 1.8))
    f.dots(
        ".0...00...0. 0y0.0y70.0a0 0yy0yyya0aa0 0yyyyRRaaaa0 0aaaaRraaWW0 .0000000000.",
        (23 + 2 * m.is_dazed, 11 + low),
    )
    angry = "000... .RR000 .RyyR0 ..RR0."
    f.dots(_CROSSED if m.is_dazed else angry if m.is_winding else "00.... .0000. .yR00. .RR0..", (30, 19 + low))
    f.dots("0....... .0000000 ...07770 ....0770 ....000.", (33, 26 + low))
    f.part("rose", oval(32, 36 + y, 2.4, 1.8))


def old_grinder(f: Figure, m: Moment) -> None:
    """Faces right. The drill rears up before it comes down."""
    y, hot = m.sink, m.is_winding or m.is_striking
    for lift, size in ((0, 1.6), (4, 2.4)) if m.beat % 2 else ((2, 2.1), (6, 1.5)):
        f.part("orange" if hot else "cloud", oval(10 - lift / 3, 10 - lift + y, size))
    f.part("coal", box(8, 14 + y, 13, 26) | box(7, 13 + y, 14, 16 + y))
    f.part("gold", (oval(21, 24 + y, 8, 9) & box(0, 0, 48, 27)))
    f.mark("red", box(0, 0, 48, 17 + y))
    f.part("red", box(5, 25 + y, 31, 39) | box(6, 24 + y, 30, 39))
    f.mark("gold", box(0, 35, 48, 39))
    f.dots("..00..00..00..00..00..00 .00..00..00..00..00..00.", (6, 35))
    f.dots("S", (7, 26 + y), (7, 33), (28, 26 + y), (21, 26 + y))
    fire = "0y0y0y0 0a0y0a0" if hot or m.beat % 2 else "0a0o0a0 0o0a0o0"
    f.dots(f"0000000 {fire} 0o0o0o0 0000000", (11, 27 + y))
    f.part("coal", oval(23, 20.5 + y, 4.6, 3))
    f.dots(_CROSSED if m.is_dazed else "RR...RR RyR.RyR" if hot else "yy...yy y7y.y7y", (20, 19 + y))
    f.part("coal", limb("8,42.5 28,42.5", 4.2))
    for x in (8, 15, 22, 28):
        f.part("steel", oval(x, 42.5, 2.4), lined=False)
        f.dots("0", (x - 1 + (m.beat % 2 if m.step or m.sink else 0), 42))
    base, (tip_x, tip_y) = 31 + y, (43, 11) if m.is_winding else (45, 46) if m.is_striking else (47, 31 + y)
    lean = -4 if m.is_winding else 3 * m.is_striking
    f.part("steel", poly(f"{32 + lean},{base - 8} {tip_x},{tip_y} {32 - lean},{base + 7}"))
    for turn in range(4):
        share = (turn + m.beat % 2 / 2 + 0.3) / 4.6
        out, at = 32 + (tip_x - 32) * share, base + (tip_y - base) * share
        f.mark("orange" if hot else "slate", limb(f"{out - 2 + lean},{at - 8} {out + 2 - lean},{at + 8}", 0.7))
    f.part("gold", limb(f"{31 + lean * 0.8},{base - 6.5} {31 - lean * 0.8},{base + 6}", 1.7))


def sergeant(f: Figure, m: Moment) -> None:
    """He fills his lungs before he gives the order to fire."""
    y, roars = m.sink, m.is_winding or m.is_striking
    for x, side in ((18, -1), (29, 1)):
        up = 2 * (m.step == side)
        f.part("coal", box(x - 3, 38, x + 4, 45 - up) | oval(x + side + 0.5, 45 - up, 4.6, 2))
    f.part("red", oval(24, 32 + y, 11.5 + m.is_winding, 9.5))
    f.mark("snow", limb(f"15,{25 + y} 32,{38 + y}", 1.3))
    f.mark("coal", box(0, 37 + y, 48, 40 + y))
    f.dots("yyya y00a yaaa", (22, 37 + y))
    f.dots("B.b y.a", (28, 29 + y))
    hand = 22 if m.is_winding else 36 + y + m.step
    f.part("red", limb(f"13,{27 + y} 8,{(27 + hand) / 2} 8,{hand}", 3))
    f.part("leaf", oval(8, hand - m.is_winding * 2, 3.3))
    bow = 21 if m.is_winding else 33 + y - m.step
    f.part("red", limb(f"35,{27 + y} 39,{bow}", 3))
    f.part("tan", box(38, bow - 8, 42, bow + 7))
    f.part("steel", limb(f"34,{bow - 2} 40,{bow - 6} 46,{bow - 2}", 1.1))
    if not m.is_striking:
        f.dots(".00. 0yy0 0RR0" if m.is_winding else ".00. 0770 0660", (38, bow - 11))
    f.part("leaf", oval(40, bow + 3, 3))
    f.parts("gold", oval(13, 25 + y, 4.4, 2.5), oval(34, 25 + y, 4, 2.5))
    f.parts("leaf", poly(f"12,{15 + y} 18,{17 + y} 18,{22 + y}"), poly(f"36,{15 + y} 30,{17 + y} 30,{22 + y}"))
    f.part("leaf", oval(24, 20 + y, 7.6, 7.4))
    f.part("red", oval(24, 5.5 + y, 2.2, 3.6))
    f.part("steel", (oval(24, 16 + y, 8, 8) & box(0, 0, 48, 16 + y)))
    f.mark("gold", box(0, 14 + y, 48, 16 + y) | box(23, 0, 25, 16 + y))
    eyes = "7.7....7.7 .7......7. 7.7....7.7" if m.is_dazed else "000....000 .yR0..0Ry. .77....77."
    f.dots(eyes, (19, 17 + y))
    f.dots("07000070 07rRRr70 .0RPPR0. ..0000.." if roars else ".7....7. .700007.", (20, 23 + y))
    f.dots("7..............6 77..77777666..66 .777776..666665. ..666......555..", (16, 20 + y))


def icebox(f: Figure, m: Moment) -> None:
    """A larder on legs. Its door glows as the cold builds, and then flies open."""
    y = m.sink
    for x, side in ((15, -1), (33, 1)):
        up = 2 * (m.step == side)
        f.part("coal", box(x - 2, 38, x + 2, 45 - up))
        f.part("gold", oval(x + side, 46.5 - up, 5, 3.2) & box(0, 0, 48, 47 - up))
    wide = (5, 3, 1.2, 3)[m.beat * (1 + m.is_winding) % 4]
    f.part("gold", box(23, 8 + y, 25, 15))
    f.part("gold", oval(24 - wide * 0.7, 7 + y, wide * 0.7, 3) | oval(24 + wide * 0.7, 7 + y, wide * 0.7, 3))
    for side in (-1, 1):
        x, end = 24 + side * 17, 15 if m.is_winding else 33 + y + side * m.step
        f.part("gold", limb(f"{24 + side * 11},{25 + y} {x},{24 + y} {x + side},{end}", 1.6))
        f.part(
            "ice",
            poly(f"{x + side - 3.5},{end} {x + side + 3.5},{end} {x + side},{end + (-10 if m.is_winding else 9)}"),
        )
    f.part("sky", box(11, 15 + y, 37, 41 + y) | box(12, 14 + y, 36, 42 + y))
    f.mark("gold", box(0, 25 + y, 48, 27 + y) | box(0, 40 + y, 48, 48))
    f.part("snow", puffs(" ".join(f"{x},{14 + y + x % 2 / 2}" for x in (13, 18, 23, 29, 35)), 2.9))
    f.dots("7i 7i i. i.", (11, 17 + y), (35, 17 + y))
    eye = "RRRy" if m.is_winding else "yy7a"
    for x, rows in ((16, f"000... 0{eye[:2]}00. 0{eye}0 .00000"), (26, f"...000 .00{eye[:2]}0 0{eye}0 00000.")):
        f.dots(_CROSSED if m.is_dazed else rows, (x, 19 + y))
    f.part("ice" if m.is_winding else "blue", box(15, 29 + y, 33, 38 + y))
    if m.is_winding or m.is_striking:
        f.flat("7" if m.beat else "i", oval(24, 33.5 + y, 5 + m.beat * 2, 3.4))
    else:
        f.flat("n", box(16, 30 + y, 32, 37 + y))
    f.dots("77i.77i..77i.77i .7i.7i...7i..7i. .i...i....i...i.", (16, 29 + y))
    f.dots("..7....7....7. .77i..77i..77i", (17, 36 + y))


def snuffer(f: Figure, m: Moment) -> None:
    """Tall and hooded, with a dead candle on his hood and a brass snuffer on a pole."""
    y, sway = m.sink, (0, 1, 0, -1)[m.beat] + m.step
    hem = " ".join(f"{x + sway},{46.8 - 3 * (count % 2)}" for count, x in enumerate(range(35, 10, -3)))
    f.part("slate", poly(f"18,{19 + y} 29,{19 + y} 32,33 {hem} 15,33"))
    f.mark("violet", poly(f"22,20 25,20 {28 + sway},47 {19 + sway},47"))
    f.mark("gold", box(0, 31 + y, 48, 32 + y))
    reach = (8, 18) if m.is_winding else (11, 32 + y)
    f.part("slate", limb(f"17,{23 + y} {reach[0] + 1},{reach[1] - 1}", 2.2, 3))
    f.part("ice", oval(reach[0], reach[1] + (-3 if m.is_winding else 2), 1.8, 2.2))
    f.part("violet", blob(f"13,{25 + y} 17,{18 + y} 30,{18 + y} 34,{25 + y} 24,{26 + y}"))
    f.part("stone", blob(f"23.5,{6 + y} 29,{10 + y} 31,{18 + y} 23.5,{23 + y} 16,{18 + y} 18,{10 + y}"))
    f.flat("0", blob(f"23.5,{11 + y} 27.5,{14 + y} 28,{18 + y} 23.5,{21 + y} 19,{18 + y} 19.5,{14 + y}"))
    glare = "7i...i7 .7i.i7." if m.is_winding or m.is_striking else "iB...Bi .ii.ii."
    f.dots("i.....i .ii.ii." if m.is_dazed else glare, (20, 15 + y))
    f.dots(".767. .776. ..7..", (21, 20 + y))
    f.dots(".0. 7Ss 7Ss 7Ss SS7", (22, 3 + y))
    f.dots("5", (23 + m.beat % 2, 1 + y))
    top, bell = (3, 6) if m.is_winding else (24, 36) if m.is_striking else (8 + y, 12 + y)
    f.part("tan", limb(f"35,{min(46, top + 37)} 35,{top + 3}", 0.9))
    f.part("gold", limb(f"35,{top + 4} 37,{top} 41,{top} 42,{bell}", 0.9))
    f.part("gold", poly(f"41,{bell - 1} 43,{bell - 1} 46.6,{bell + 9} 37.4,{bell + 9}"))
    f.dots("i7777ii" if m.is_winding and m.beat else "UuuuuuU", (39, bell + 8))
    grip = 22 if m.is_winding else 29 + y
    f.part("slate", limb(f"30,{24 + y} 33,{grip}", 2.2, 2.6))
    f.part("ice", oval(35.5, grip, 1.9))
