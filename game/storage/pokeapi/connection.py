"""Bounded requests to one PokeAPI server, with every fault put into words."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from game.errors import MazewickError, printable, quoted
from game.storage.online.address import is_loopback

PUBLIC_API = "https://pokeapi.co/api/v2"
# Where the public service keeps its sprites. It is the only other host ever called, and only for sprites.
PUBLIC_SPRITES = "https://raw.githubusercontent.com/PokeAPI/sprites/"
USER_AGENT = "Mazewick/1.0 (creature import)"
TIMEOUT_SECONDS = 10.0
LARGEST_REPLY = 8 * 2**20
_MOST_REDIRECTS = 3


class NotFoundError(MazewickError):
    """The server answered 404."""


class UnavailableError(MazewickError):
    """Asking again at once would be no use, or would be rude."""


def default_api() -> str:
    return os.environ.get("MAZEWICK_POKEAPI") or PUBLIC_API


def api_url(typed: str) -> httpx.URL:
    """The API's root, with no closing slash. A bare server address means its `/api/v2`."""
    try:
        url = httpx.URL(typed.strip())
        url.host.encode("idna")
        if url.scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", url.host) and 0 < (url.port or 1) < 2**16:
            return url.copy_with(path=url.path.rstrip("/") or "/api/v2", query=None, fragment=None)
    except (httpx.InvalidURL, ValueError):
        pass
    without_login = typed.rpartition("@")[2]
    raise MazewickError(f"{quoted(without_login)} is not a server address. Write it like {PUBLIC_API}.")


def sprite_url(api: httpx.URL, named: str) -> httpx.URL | None:
    """The address that a reply gives for a sprite, unless it leads to another host."""
    try:
        url = api.join(named)
        at_home = url.host == api.host and url.scheme in (api.scheme, "https") and (url.port or 1) < 2**16
    except (httpx.InvalidURL, ValueError):
        return None
    return url if at_home or (api == PUBLIC_API and str(url).startswith(PUBLIC_SPRITES)) else None


class Connection:
    def __init__(self, api: httpx.URL, timeout: float) -> None:
        self.api = api
        self._timeout = timeout
        self._client: httpx.Client | None = None
        self._unavailable: dict[bytes, UnavailableError] = {}

    def close(self) -> None:
        if self._client:
            self._client.close()

    def resource(self, kind: str, key: str) -> bytes:
        """The address is built here and never taken from a reply, so no reply can lead anywhere else."""
        return self.get(self.api.copy_with(path=f"{self.api.path}/{kind}/{key}/"))

    def get(self, url: httpx.URL) -> bytes:
        if url.netloc in self._unavailable:
            raise self._unavailable[url.netloc]
        try:
            with _faults_in_words(url, self._timeout):
                return self._follow(url)
        except UnavailableError as error:
            self._unavailable[url.netloc] = error
            raise

    def _follow(self, url: httpx.URL) -> bytes:
        deadline = time.monotonic() + self._timeout
        for _ in range(_MOST_REDIRECTS + 1):
            with self._open().stream("GET", url) as reply:
                if reply.next_request is None:
                    _require_success(reply)
                    return _body(reply, deadline)
                target = reply.next_request.url
            if (target.scheme, target.netloc) != (url.scheme, url.netloc):
                raise MazewickError(
                    f"{_shown(url)} points to another server, {_shown(target)}, which was not called. "
                    "If you trust it, give it as the server's address."
                )
            url = target
        raise MazewickError(f"{_shown(url)} redirects without end. Check the server's address.")

    def _open(self) -> httpx.Client:
        """Made on first use, so that an import from the cache needs nothing of the network's settings."""
        if self._client is None:
            try:
                self._client = httpx.Client(
                    headers={"User-Agent": USER_AGENT}, timeout=self._timeout, trust_env=not is_loopback(self.api.host)
                )
            except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
                raise UnavailableError(
                    "the proxy or certificate settings cannot be used. Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE."
                ) from error
        return self._client


def _shown(url: httpx.URL) -> str:
    return printable(str(url.copy_with(userinfo=b"")))[:200]


def _require_success(reply: httpx.Response) -> None:
    status, place = reply.status_code, _shown(reply.url)
    if status == httpx.codes.NOT_FOUND:
        raise NotFoundError(f"{place} was not found (404). Check the server's address.")
    if status == httpx.codes.TOO_MANY_REQUESTS:
        wait = reply.headers.get("Retry-After", "")
        when = f"in {wait} s" if wait.isdecimal() and len(wait) < 7 else "later"
        raise UnavailableError(f"{place} has had too many requests (429). Try again {when}.")
    if reply.is_server_error:
        raise MazewickError(f"{place} failed with a server error ({status}). Try again later.")
    if not reply.is_success:
        raise MazewickError(f"{place} refused the request ({status}). Check the server's address.")


def _body(reply: httpx.Response, deadline: float) -> bytes:
    body = bytearray()
    for chunk in reply.iter_bytes():
        body += chunk
        if len(body) > LARGEST_REPLY:
            raise MazewickError(
                f"{_shown(reply.url)} sent more than {LARGEST_REPLY // 2**20} MB. Check the server's address."
            )
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("The reply trickles.")
    return bytes(body)


@contextmanager
def _faults_in_words(url: httpx.URL, timeout: float) -> Iterator[None]:
    try:
        yield
    except httpx.TimeoutException as error:
        raise UnavailableError(f"{_shown(url)} timed out after {timeout:g} s. Try again later.") from error
    except (httpx.ConnectError, httpx.ProxyError) as error:
        raise UnavailableError(
            f"{_shown(url)} could not be reached. Check the connection and the server's address."
        ) from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise MazewickError(f"the reply from {_shown(url)} was cut short or garbled. Try again.") from error
