"""The one exception that reaches people as a message, and the means to put foreign text in one."""


class MazewickError(Exception):
    """Bad input or a missing resource. The text names the file, the place and the mend.

    Several mistakes are several arguments. A line break inside one may be a pack's, so a terminal never gets it.
    """

    def __str__(self) -> str:
        return "\n".join(self.args)


def printable(text: str) -> str:
    """Defuses control characters, so that text from a map, pack or player cannot drive a terminal or a label."""
    return "".join(c if c.isprintable() or c == "\n" else " " if c.isspace() else "\ufffd" for c in text)


def one_line(text: str) -> str:
    """Printable, and unable to pass for several lines."""
    return printable(text).replace("\n", " ")


def quoted(value: object) -> str:
    """Text from a file, made short and safe enough for a message."""
    text = str(value)
    short = text if len(text) <= 80 else f"{text[:30]}...{text[-47:]}"
    return f'"{one_line(short)}"'
