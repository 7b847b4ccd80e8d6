"""What a blast finds in the Mines: a seam of gold, and a nugget in a split wall."""

from PIL import Image

from assets.source.palette import color
from assets.source.samples.sheets import Sample
from assets.source.sprites.drawing import named, standing

_DRAWINGS = {
    "seam nugget": """
        .....y7....... ......11......
        ....yyya..55.. .....1001.....
        ..5.yyaao5544. ...1.1001..1..
        .554yaaao4y743 ....100001.1..
        .5444aao4yyaa3 ...10000001...
        54y744443yaao3 ..1000y7a001..
        5yyaa44334ao33 ..100yyyaa01..
        4yaaoy74333332 .1000yaaao001.
        44ao4yyaa33y32 ..100aaaoo01..
        4443yyaaao3ao2 ..1000ooo0001.
        34333aaoo33322 .100000000001.
        33y33333322y22 .400000000004.
        .2a222222222a. 4540400405.454
    """,
}
_GLINTS = ((6, 3), (12, 6), (7, 10), (3, 8))


def _glinting(rock: Image.Image, x: int, y: int) -> Image.Image:
    frame = rock.copy()
    for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        frame.putpixel((x + dx, y + dy), color("white"))
    return frame


def samples() -> list[Sample]:
    drawn = named(_DRAWINGS)
    seam = [_glinting(standing(drawn["seam"]), x, y) for x, y in _GLINTS]
    return [
        Sample("custom", {"name": "seam", "stops": "feet", "broken_by": "blast", "signals": "gold"}, seam, 300),
        Sample("custom", {"name": "nugget", "gives": "nugget"}, [standing(drawn["nugget"])]),
    ]
