"""How both platforms are reached: which certificates are trusted, and through which proxy."""

import ssl
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi


def connector() -> aiohttp.TCPConnector:
    """A pool with no limit of its own, since each chat sends only a request or two at a time."""
    return aiohttp.TCPConnector(limit=0, ssl=_trusted())


def proxy_for(url: str) -> str | None:
    """The proxy that `HTTPS_PROXY` and its kin name for this address, if any.

    aiohttp's `trust_env` would look for it again, in a thread, on every request.
    """
    address = urlsplit(url)
    proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


@cache
def _trusted() -> ssl.SSLContext:
    """The system's roots, which may hold a company's, and certifi's: some systems have none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
