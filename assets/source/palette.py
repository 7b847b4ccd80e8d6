"""The game's one palette. Each ramp runs from a blue-violet shadow to an amber light."""

Color = tuple[int, int, int, int]

CLEAR: Color = (0, 0, 0, 0)

# The key stands for the colour in ASCII pixel art.
_SWATCHES = (
    ("0", "ink", "150f22"),
    ("1", "night", "241d38"),
    ("2", "dusk", "383153"),
    ("3", "slate", "504b70"),
    ("4", "stone", "716e8e"),
    ("5", "ash", "9897ad"),
    ("6", "mist", "c5c3cf"),
    ("7", "white", "fdf6e6"),
    ("u", "umber", "3f2533"),
    ("U", "bark", "653b33"),
    ("w", "wood", "8f5a39"),
    ("W", "ochre", "b98248"),
    ("s", "sand", "dbb070"),
    ("S", "cream", "f6d5a6"),
    ("r", "wine", "7c2542"),
    ("R", "red", "cc3b43"),
    ("o", "orange", "ef7436"),
    ("a", "amber", "f9ae3b"),
    ("y", "yellow", "ffe57d"),
    ("f", "pine", "1e3a3f"),
    ("g", "moss", "38644b"),
    ("G", "leaf", "5e9848"),
    ("l", "lime", "a8cf5c"),
    ("e", "sage", "7c8c7a"),
    ("n", "navy", "232e62"),
    ("b", "blue", "3659ab"),
    ("B", "sky", "579de2"),
    ("i", "ice", "aae5ef"),
    ("t", "teal", "2f918f"),
    ("m", "steel", "6580a5"),
    ("p", "plum", "42245f"),
    ("v", "violet", "6e3f98"),
    ("V", "lilac", "a675cd"),
    ("P", "pink", "f294b4"),
)

COLORS: dict[str, Color] = {
    name: (int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16), 255) for _, name, code in _SWATCHES
}
KEYS: dict[str, Color] = {key: COLORS[name] for key, name, _ in _SWATCHES} | {".": CLEAR}


def color(name: str, alpha: int = 255) -> Color:
    """A palette colour, by its name or its key."""
    found = KEYS[name] if len(name) == 1 else COLORS[name]
    return (*found[:3], min(alpha, found[3]))
