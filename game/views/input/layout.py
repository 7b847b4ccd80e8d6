"""The player's keyboard layout. The window reports a typing key by its place; this says what is printed on it."""

import re
from collections.abc import Mapping

from pyglet.window import key

from game.stage.system.keyboard import SYMBOLS, place_of_code

US_LETTERS = {place: chr(symbol) for place, symbol in SYMBOLS.items()}
_UNNAMED = re.compile(r"user_key\(([0-9a-f]{1,4})\)")


class Layout:
    def __init__(self) -> None:
        self.letters: Mapping[str, str] = US_LETTERS  # by place

    def label(self, name: str) -> str | None:
        """What is printed on a typing key. The top row goes by its digits, even where they need Shift."""
        letter = name if name.isdigit() and name in SYMBOLS else self.letters.get(name)
        return letter and (letter.upper() if len(letter.upper()) == 1 else letter)

    def place_of(self, name: str) -> str:
        """Where the key is that pyglet calls this. A letter that the layout lacks is where a US keyboard has it."""
        if unnamed := _UNNAMED.fullmatch(name):
            return place_of_code(int(unnamed[1], 16)) or name
        symbol = getattr(key, name, None)
        letter = chr(symbol) if isinstance(symbol, int) and 0x20 < symbol < 0x7F and name[:4] != "MOD_" else None
        return next((place for place, typed in self.letters.items() if typed == letter), name)


layout = Layout()  # One, as a computer has one keyboard in use. The router keeps it up to date.
