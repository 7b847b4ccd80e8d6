"""A small CouchDB client that trusts no reply: each is bounded in size and time, and checked against a type."""

import functools
import ssl
import time
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Self, TypeVar
from urllib.parse import quote

import httpx

from game.errors import MazewickError
from game.storage.documents import DamagedError, encode, parse, shaped
from game.storage.online.address import Address

T = TypeVar("T")

MAX_REPLY_BYTES = 8_000_000
SILENCE_SECONDS = 15.0
REPLY_SECONDS = 120.0

_LOCKED_OUT = b"temporarily locked"
_HEADERS = {
    "User-Agent": "Mazewick",
    "Accept": "application/json",
    "Content-Type": "application/json",
    "Accept-Encoding": "identity",  # A compressed reply could unpack to any size.
}


class SyncError(MazewickError):
    """The server could not be used. Nothing local is harmed."""


class OfflineError(SyncError):
    """Trying again later may well work."""


class LockedOutError(OfflineError):
    """CouchDB 3.4 and later refuse an account for a while after five wrong passwords."""


class SignInError(SyncError):
    """The server does not accept this name and password."""


@dataclass(frozen=True)
class Reply:
    status: int
    content: bytes
    server: str

    @property
    def ok(self) -> bool:
        # A cluster answers 202 when fewer nodes than it wished have stored a write so far.
        return self.status in (HTTPStatus.OK, HTTPStatus.CREATED, HTTPStatus.ACCEPTED)

    def require(self, doing: str) -> None:
        if self.status == HTTPStatus.UNAUTHORIZED:
            raise SignInError(f"{self.server} does not accept that name and password. Check both, or register first.")
        if self.status == HTTPStatus.NOT_FOUND:
            raise SyncError(f"{self.server} is not set up. Check the address, or have `mazewick server-setup` run.")
        if not self.ok:
            raise SyncError(f"{self.server} refused {doing} (HTTP {self.status}). Check the address, or ask its owner.")

    def value(self, kind: type[T], doing: str) -> T:
        self.require(doing)
        try:
            return shaped(parse(self.content), kind)
        except DamagedError:
            raise SyncError(f"{self.server} did not answer like a CouchDB {doing}. Check the address.") from None


def segment(name: str) -> str:
    """A name as one piece of a URL's path."""
    return quote(name, safe="")


class Couch:
    """Sends the password with each request: a session cookie is only good on nodes that share a secret."""

    def __init__(self, address: Address, user: str = "", password: str = "") -> None:
        self.url = address.url
        self.user = user
        try:
            self._client = httpx.Client(
                auth=(user.encode(), password.encode(errors="surrogateescape")) if user else None,
                headers=_HEADERS,
                timeout=SILENCE_SECONDS,
                verify=_certificates(),
                trust_env=not address.loopback,  # A proxy must never see plain HTTP meant for this computer.
            )
        except (OSError, ValueError, ImportError, httpx.InvalidURL):
            raise SyncError(
                "The proxy or certificate settings are unusable. Check HTTPS_PROXY and SSL_CERT_FILE."
            ) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def request(self, method: str, path: str, body: object = None, query: Mapping[str, str] | None = None) -> Reply:
        content = None if body is None else encode(body)
        try:
            with self._client.stream(method, f"{self.url}/{path}", content=content, params=query) as response:
                status = response.status_code
                if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.TOO_MANY_REQUESTS:
                    raise OfflineError(f"{self.url} is busy or failing (HTTP {status}). Try again later.")
                self._client.cookies.clear()
                reply = Reply(status, self._read(response), self.url)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise SyncError(
                    f"The certificate of {self.url} is not trusted. Tell its owner, or set SSL_CERT_FILE."
                ) from None
            raise OfflineError(f"{self.url} cannot be reached. Check the address and the network.") from None
        if status == HTTPStatus.FORBIDDEN and _LOCKED_OUT in reply.content:
            raise LockedOutError(
                f"{self.url} has locked this account after too many wrong passwords. "
                "Wait five minutes, then try again: until then it refuses even the right one."
            )
        return reply

    def _read(self, response: httpx.Response) -> bytes:
        deadline = time.monotonic() + REPLY_SECONDS
        content = bytearray()
        for chunk in response.iter_raw():
            content += chunk
            if len(content) > MAX_REPLY_BYTES:
                raise SyncError(f"{self.url} sent more than {MAX_REPLY_BYTES // 10**6} MB, which was ignored.")
            if time.monotonic() > deadline:
                raise OfflineError(f"{self.url} is too slow. Try again later.")
        return bytes(content)


@functools.cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
