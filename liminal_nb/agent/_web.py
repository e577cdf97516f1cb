"""Reads public web pages, and searches with a function that the user plugs in. Both are off by default."""

import re
import socket
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from ipaddress import IPv6Address, ip_address, ip_network

import httpx

from liminal_nb.core import InputError

Search = Callable[[str], object]

_MOST_REDIRECTS = 5
_LARGEST_BYTES = 2_000_000
_LONGEST_TEXT = 12_000
_SECONDS = 20
# IPv6 addresses that carry an IPv4 one in their last 32 bits
_WRAPPERS = [
    ip_network(each) for each in ("::/96", "::ffff:0:0/96", "::ffff:0:0:0/96", "64:ff9b::/96")
]
_TIMELY = re.compile(
    r"\b(?:latest|newest|news|current(?:ly)?|updates?|recent(?:ly)?|today|this year)\b",
    re.IGNORECASE,
)
_HISTORICAL = re.compile(r"\b(?:histor\w+|timeline|back in|at the time|archived?)\b", re.IGNORECASE)
_YEAR = re.compile(r"(?<![\w.-])20\d\d(?![\w-]|\.\d)")


def anchored(query: str, typed: str = "") -> str:
    """A model's sense of "now" stops where its training did. A year that the user `typed` stands."""
    if (
        not _TIMELY.search(query)
        or _HISTORICAL.search(typed)
        or set(_YEAR.findall(query)) & set(_YEAR.findall(typed))
    ):
        return query
    return " ".join([*_YEAR.sub("", query).split(), str(date.today().year)])


def _addresses_of(host: str) -> list[str]:
    return [str(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def _is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        if address.is_site_local or address.teredo:
            return False
        wrapped = any(address in each for each in _WRAPPERS)
        address = ip_address(int(address) & 0xFFFFFFFF) if wrapped else address.sixtofour or address
    return address.is_global and not (address.is_multicast or address.is_reserved)


@dataclass(frozen=True)
class Fetcher:
    transport: httpx.BaseTransport | None = None
    resolve: Callable[[str], list[str]] = _addresses_of

    def fetch(self, url: str) -> str:
        """Gives the text of a public web page, such as a library's reference."""
        deadline = time.monotonic() + _SECONDS
        try:
            place = httpx.URL(url)
            for _ in range(_MOST_REDIRECTS + 1):
                # No proxy, which would look the name up for itself, and no cookie from an earlier hop.
                client = httpx.Client(transport=self.transport, trust_env=False, timeout=_SECONDS)
                with client, self._get(client, place) as response:
                    if not response.has_redirect_location:
                        return _text_of(response, deadline)
                    place = place.join(response.headers["location"])
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            raise InputError(f"{url} could not be fetched: {error}") from None
        raise InputError(f"{url} redirects more than {_MOST_REDIRECTS} times.")

    def _get(
        self, client: httpx.Client, place: httpx.URL
    ) -> AbstractContextManager[httpx.Response]:
        if place.scheme not in ("http", "https") or not place.host or place.userinfo:
            raise InputError("Only plain http and https addresses can be fetched.")
        host = place.raw_host.decode()
        addresses = self.resolve(host)
        if not addresses or not all(map(_is_public, addresses)):
            raise InputError(f"{place.host} is not a public address, and may not be fetched.")
        # To the address that was checked, as a second look-up could give another.
        return client.stream(
            "GET",
            place.copy_with(host=addresses[0]),
            headers={"Host": place.netloc.decode(), "Accept-Encoding": "identity"},
            extensions={"sni_hostname": host},
        )


def _text_of(response: httpx.Response, deadline: float) -> str:
    from bs4 import BeautifulSoup

    kind = response.headers.get("content-type", "text/plain")
    if response.is_error or not re.search("text|json|xml|javascript", kind):
        raise InputError(f"It answered {response.status_code}, with {kind}, and not with a page.")
    content = b""
    for part in response.iter_bytes():
        if len(content := content + part) > _LARGEST_BYTES or time.monotonic() > deadline:
            break
    if "html" not in kind:
        return content.decode(response.encoding or "utf-8", "replace")[:_LONGEST_TEXT]
    page = BeautifulSoup(content, "html.parser", from_encoding=response.charset_encoding)
    for element in page(["script", "style", "nav", "header", "footer"]):
        element.decompose()
    return re.sub(r"\n\s*\n\s*", "\n\n", (page.main or page).get_text()).strip()[:_LONGEST_TEXT]
