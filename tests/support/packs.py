"""Small packs and maps for tests."""

import json
import zipfile
from xml.sax.saxutils import quoteattr


def tiny_map(*classes, **properties):
    """A map one cell high, with an object of each class in turn."""
    objects = "".join(
        f'<object id="{x + 1}" type="{kind}" x="{x * 16}" y="0" width="16" height="16"/>'
        for x, kind in enumerate(classes)
    )
    settings = "".join(f'<property name="{name}" value={quoteattr(str(value))}/>' for name, value in properties.items())
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="{len(classes)}" height="1" '
        f'tilewidth="16" tileheight="16"><properties>{settings}</properties>'
        f'<objectgroup name="things">{objects}</objectgroup></map>'
    )


PLAIN = tiny_map("start", "exit")
WITH_SECRET = tiny_map("secret_exit", "start", "exit")


def write_pack(folder, files, **index):
    """Writes `files` (name: text or bytes) and an index; the pack's id is `test` unless given."""
    for name, content in {"index.json": json.dumps({"id": "test"} | index), **files}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path
