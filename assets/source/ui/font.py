"""Builds the TrueType file: accents are set on their letters, and every run of pixels becomes a rectangle."""

import io
import unicodedata
from dataclasses import dataclass
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

from assets.source.ui import glyphs

FAMILY = "Mazewick"
UNIT = 128  # Font units in a pixel.
ASCENT, DESCENT, CAP_HEIGHT, X_HEIGHT = 10, 2, 7, 5
_ACCENTED = range(0xC0, 0x21C)
_DOTLESS = {"i": "ı", "j": "ȷ"}
_FIXED_DATE = 3_850_000_000  # Seconds since 1904. A fixed date lets a rebuild give the same bytes.


@dataclass(frozen=True)
class Glyph:
    width: int
    pixels: frozenset[tuple[int, int]] = frozenset()  # y runs up, and is 0 just above the baseline.


def _read(drawings: dict[str, str], top: int) -> dict[str, Glyph]:
    found = {}
    for characters, drawing in drawings.items():
        columns = zip(*(line.split() for line in drawing.strip().splitlines()), strict=True)
        for character, rows in zip(characters, columns, strict=True):
            ink = {(x, top - y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}
            found[character] = Glyph(len(rows[0]), frozenset(ink))
    return found


def _accented(letter: Glyph, accent: Glyph, below: bool) -> Glyph:
    width = max(letter.width, accent.width)
    rise = -DESCENT if below else max((y for _, y in letter.pixels), default=X_HEIGHT - 1) + 2
    body = {(x + (width - letter.width) // 2, y) for x, y in letter.pixels}
    mark = {(x + (width - accent.width + 1) // 2, y + rise) for x, y in accent.pixels}
    return Glyph(width, frozenset(body | mark))


def alphabet() -> dict[str, Glyph]:
    letters = _read(glyphs.DRAWINGS, CAP_HEIGHT - 1) | dict.fromkeys(" \u00a0", Glyph(3))
    accents = _read(glyphs.ACCENTS, 1)
    for character in map(chr, _ACCENTED):
        base, *marks = list(unicodedata.normalize("NFD", character))
        if character not in letters and base in letters and len(marks) == 1 and marks[0] in accents:
            below = marks[0] in glyphs.ACCENTS_BELOW
            if below and any(y < 0 for _, y in letters[base].pixels):  # Latvian turns the mark over a descender.
                below, marks = False, ["\u0301"]
            letter = letters[base if below else _DOTLESS.get(base, base)]
            letters[character] = _accented(letter, accents[marks[0]], below)
    for character, mark in glyphs.SPACING_ACCENTS.items():
        letters[character] = _accented(Glyph(0), accents[mark], mark in glyphs.ACCENTS_BELOW)
    return letters | {character: letters[twin] for character, twin in glyphs.LOOKALIKES.items()}


def _outline(glyph: Glyph) -> Any:
    pen = TTGlyphPen(None)
    for left, y in sorted(glyph.pixels):
        if (left - 1, y) in glyph.pixels:
            continue
        right = next(x for x in range(left, glyph.width + 1) if (x, y) not in glyph.pixels)
        pen.moveTo((left * UNIT, y * UNIT))
        for corner_x, corner_y in ((left, y + 1), (right, y + 1), (right, y)):
            pen.lineTo((corner_x * UNIT, corner_y * UNIT))
        pen.closePath()
    return pen.glyph()


def _hinting() -> Any:
    """A program that moves nothing. FreeType would hint a font without one by guesswork, and blur its pixels."""
    table = newTable("prep")
    table.program = Program()
    table.program.fromAssembly(["PUSHW[]", "511", "SCANCTRL[]", "PUSHB[]", "4", "SCANTYPE[]", "RTG[]"])
    return table


def font_file() -> bytes:
    letters = alphabet()
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(letters)}
    shapes = {".notdef": letters["\ufffd"]} | {name: letters[chr(code)] for code, name in names.items()}
    ascent, descent = ASCENT * UNIT, DESCENT * UNIT

    builder = FontBuilder(ascent + descent, isTTF=True)
    builder.updateHead(created=_FIXED_DATE, modified=_FIXED_DATE)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: _outline(glyph) for name, glyph in shapes.items()})
    builder.setupHorizontalMetrics(
        {
            name: ((glyph.width + 1) * UNIT, min((x for x, _ in glyph.pixels), default=0) * UNIT)
            for name, glyph in shapes.items()
        }
    )
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable(
        {
            "familyName": FAMILY,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"{FAMILY} Regular 1.0",
            "fullName": FAMILY,
            "psName": f"{FAMILY}-Regular",
            "version": "Version 1.0",
            "licenseDescription": "MIT",
        }
    )
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        usWinAscent=ascent,
        usWinDescent=descent,
        sCapHeight=CAP_HEIGHT * UNIT,
        sxHeight=X_HEIGHT * UNIT,
        fsType=0,  # Free to embed.
        fsSelection=0x40,  # Regular.
        ulCodePageRange1=0b11,  # Latin 1 and Latin 2: Windows passes over a font that claims no code page.
    )
    builder.setupPost()
    builder.font["prep"] = _hinting()
    builder.font["maxp"].maxStackElements = 1
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
