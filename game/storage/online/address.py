"""A server's address, as people type it. No message here repeats what was typed: it may hold a password."""

import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import unquote

import httpx

from game.errors import MazewickError

_FORM = "Write the server's address like https://example.org:6984, or http://127.0.0.1:5984 on this computer."


@dataclass(frozen=True)
class Address:
    url: str  # Without a user, a password or a closing slash.
    loopback: bool
    user: str = ""
    password: str = field(default="", repr=False)


def parse_address(text: str) -> Address:
    # Split at the last @ before any URL parser looks, since passwords hold / # and ? that nobody escapes.
    parts = re.fullmatch(r"(?:([A-Za-z]+)://)?(?:(.*)@)?([^@\s]+)", text.strip(), re.DOTALL)
    if not parts or "://" in parts[3]:
        raise MazewickError(_FORM)
    scheme, login, place = parts.groups()
    try:
        url = httpx.URL(f"{scheme or 'https'}://{place}")
        loopback = is_loopback(url.host)
    except (httpx.InvalidURL, ValueError):
        raise MazewickError(_FORM) from None
    if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 1) < 2**16:
        raise MazewickError(_FORM)
    if url.scheme == "http" and not loopback:
        raise MazewickError("Plain HTTP is refused, but for this computer: it would expose the password. Use https://.")
    if loopback and not scheme:
        url = url.copy_with(scheme="http")
    user, _, password = (login or "").partition(":")
    plain = str(url.copy_with(query=None, fragment=None)).rstrip("/")
    return Address(plain, loopback, unquote(user), unquote(password))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
