"""Where each typing key lies, and what the player's layout prints on it.

A place is named after the key that lies there on a US keyboard. Import this only after `window.load_arcade`.
"""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from pyglet.window import key

# Each row of a US keyboard, with its first key's PC scan code and every key's code on a Mac.
_ROWS = (
    ("1 2 3 4 5 6 7 8 9 0 MINUS EQUAL", 0x02, (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24)),
    ("Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT", 0x10, (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30)),
    ("A S D F G H J K L SEMICOLON APOSTROPHE GRAVE", 0x1E, (0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39, 50)),
    ("BACKSLASH Z X C V B N M COMMA PERIOD SLASH", 0x2B, (42, 6, 7, 8, 9, 11, 45, 46, 43, 47, 44)),
    ("LESS", 0x56, (10,)),  # The key that European keyboards add.
)
SCAN_CODES = {code: place for row, first, _ in _ROWS for code, place in enumerate(row.split(), first)}
X11_CODES = {code + 8: place for code, place in SCAN_CODES.items()}
MAC_CODES = {code: place for row, _, codes in _ROWS for code, place in zip(codes, row.split(), strict=True)}
SYMBOLS: dict[str, int] = {
    place: getattr(key, place.rjust(2, "_") if place.isdigit() else place) for place in SCAN_CODES.values()
}

_KEY_TO_SCAN, _SCAN_TO_KEY = 0, 1  # MapVirtualKey's directions
_KEEP_DEAD_KEYS = 4  # ToUnicode must not use up an accent that is being typed.
_FOR_DISPLAY, _NO_DEAD_KEYS = 3, 1  # UCKeyTranslate's action and option


def place_of_code(code: int) -> str | None:
    """The code is the one that pyglet gives as `user_key(code)` for a key that it has no name for."""
    if sys.platform == "win32":
        return SCAN_CODES.get(ctypes.windll.user32.MapVirtualKeyW(code, _KEY_TO_SCAN))
    return X11_CODES.get(code)


def read_letters(window: Any) -> dict[str, str]:
    """What each place types now, with no Shift. A place that types nothing is left out."""
    typed: Callable[[int], str]
    if sys.platform == "win32":
        codes, typed = SCAN_CODES, _typed_on_windows
    elif sys.platform == "darwin":
        codes, typed = MAC_CODES, _typed_on_a_mac
    else:
        codes, typed = X11_CODES, window.typist()
    return {
        place: text.lower() for code, place in codes.items() if (text := typed(code).strip()) and text.isprintable()
    }


if sys.platform == "win32":

    def _typed_on_windows(scan_code: int) -> str:
        user32, text, nothing_held = ctypes.windll.user32, ctypes.create_unicode_buffer(8), (ctypes.c_ubyte * 256)()
        virtual = user32.MapVirtualKeyW(scan_code, _SCAN_TO_KEY)
        count = user32.ToUnicode(virtual, scan_code, nothing_held, text, len(text), _KEEP_DEAD_KEYS)
        return text.value[:1] if count else ""


if sys.platform == "darwin":

    @cache
    def _carbon() -> ctypes.CDLL:
        carbon, pointer = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon"), ctypes.c_void_p
        short, long = ctypes.c_uint16, ctypes.c_uint32
        for name, result, *arguments in (
            ("TISCopyCurrentKeyboardLayoutInputSource", pointer),
            ("TISGetInputSourceProperty", pointer, pointer, pointer),
            ("CFDataGetBytePtr", pointer, pointer),
            ("CFRelease", None, pointer),
            ("LMGetKbdType", ctypes.c_uint8),
            (
                "UCKeyTranslate",
                long,
                pointer,
                short,
                short,
                long,
                long,
                long,
                pointer,
                ctypes.c_ulong,
                pointer,
                pointer,
            ),
        ):
            function = getattr(carbon, name)
            function.restype, function.argtypes = result, arguments
        return carbon

    def _typed_on_a_mac(code: int) -> str:
        carbon = _carbon()
        if not (source := carbon.TISCopyCurrentKeyboardLayoutInputSource()):
            return ""
        wanted = ctypes.c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
        accent, length, text = ctypes.c_uint32(), ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
        if layout := carbon.TISGetInputSourceProperty(source, wanted):
            press = carbon.CFDataGetBytePtr(layout), code, _FOR_DISPLAY, 0, carbon.LMGetKbdType(), _NO_DEAD_KEYS
            carbon.UCKeyTranslate(*press, ctypes.byref(accent), len(text), ctypes.byref(length), text)
        carbon.CFRelease(source)
        return chr(text[0]) if length.value else ""
