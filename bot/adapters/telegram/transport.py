"""python-telegram-bot's requests over aiohttp: its own httpx slows down as concurrency rises."""

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

_SECONDS = 15.0
_FILE_SECONDS = 120.0


class Transport(BaseRequest):
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @property
    def read_timeout(self) -> float:
        return _SECONDS

    async def initialize(self) -> None:
        """The session is opened and closed by its owner."""

    async def shutdown(self) -> None:
        """The session is opened and closed by its owner."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, float) else _SECONDS
        timeout = aiohttp.ClientTimeout(total=seconds)
        if method == "GET" or (request_data and request_data.contains_files):
            # A file may take long to travel, but the server may not fall silent for long.
            timeout = aiohttp.ClientTimeout(_FILE_SECONDS, connect=seconds, sock_read=2 * seconds)
        body = _body(request_data) if request_data else None
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None


def _body(request: RequestData) -> aiohttp.FormData | aiohttp.JsonPayload:
    if not request.contains_files:
        return aiohttp.JsonPayload(request.parameters)
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
