"""A designer's own thing that has no tile yet. What it does picks the drawing."""

from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import named, standing
from assets.source.sprites.tileset import Tile

TILES = (Tile("custom", "custom_block"),)

_DRAWINGS = {
    "block pushed brittle": """
        iiiiiiiiiiiiiB .666666666665. iiiiiii0iiiiiB
        iBBBBBBBBBBBBt 66555566555554 iBBBBB0iBBBBBt
        iBBBBBiiBBBBBt 65555622655554 iBBBBBB0iBBBBt
        BttttttttttttB 54444444444443 Bttttt00tttttB
        tffffffffffffn 43333333333332 tffff0tf0ffffn
        tftttt77ttttfn 433333yy333332 tftt0Btt0Bttfn
        tfttt7tt7tttfn 433y333333y332 tft0Btttt00tfn
        tftt7tiit7ttfn 43yy33aa33yy32 t00Btttt0Bt00n
        tftt7tiit7ttfn 433y333333y332 tftt0tt0Btttfn
        tfttt7tt7tttfn 433333yy333332 tfttB00Bttttfn
        tftttt77ttttfn 43333333333332 tftttt0Bttttfn
        tffffffffffffn 32222222222221 tffff0fffffffn
        nnnnnnnnnnnnnn .111111111111. nnnnn0nnnnnnnn
    """,
    "harmful mist": """
        ......P....... ....666.......
        ..P...R...P... ..6677766.66..
        ...R.RRr.R.... .667777666776.
        ....RPPRr..... 66777766677766
        ...RP7PRRr.... 66666666666665
        PRRRPPRRRrrRP. .5666655666655
        ...RRRRRrr.... 66556666556665
        ....RRRrr..... 67766677766655
        ...r.rrr.r.... 56666666666555
        ..P...r...P... .555665556555.
        ......P....... ...555..555...
    """,
    "item": """
        ..iiiiBB..
        .i7iiBBtt.
        i77iiBBttt
        BBBBttttff
        .BiBttttf.
        ..BBtttf..
        ...Bttf...
        ....tf....
    """,
}


def sprites() -> Sprites:
    drawn = named(_DRAWINGS)
    gem = drawn.pop("item")
    return {f"custom_{name}": still(standing(image)) for name, image in drawn.items()} | {
        "custom_item": Sprite([standing(gem, rise) for rise in (3, 4, 3, 2)], (140, 300, 140, 300))
    }
