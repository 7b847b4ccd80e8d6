"""The one exception that reaches people as a message."""


class MazewickError(Exception):
    """Bad input or a missing resource. The text names the file, the place and the mend."""


def printable(text: str) -> str:
    """Defuses control characters, so that text from a map, pack or player cannot drive a terminal or a label."""
    return "".join(c if c.isprintable() or c == "\n" else " " if c.isspace() else "\ufffd" for c in text)
