"""Calls a server's routes, and tries again while it is away, as a person would."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from http import HTTPStatus

import aiohttp

from benchmarks.load.processes import PATIENCE
from benchmarks.load.websocket import LOOPBACK

_SECONDS_BETWEEN_TRIES = 0.3
_SECONDS_OF_TRYING = 5 * PATIENCE
"""Kill after kill may cut a print short."""
_AWAY = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)


class CallRefused(Exception):
    pass


class Caller:
    def __init__(self, port: int, keys: Mapping[str, str]) -> None:
        self.cut_short = Counter[str]()
        """By path, the calls that may have reached a server, and got no whole answer."""
        self._url = f"http://{LOOPBACK}:{port}/_api/"
        self._keys = keys

    async def call(
        self, method: str, path: str, body: bytes | None = None, **headers: str
    ) -> bytes:
        """`Edit_Key` names the header X-Edit-Key."""
        named = {f"X-{name.replace('_', '-')}": value for name, value in headers.items()}
        async with asyncio.timeout(_SECONDS_OF_TRYING):
            while True:
                try:
                    async with aiohttp.request(
                        method, self._url + path, data=body, headers={**self._keys, **named}
                    ) as answer:
                        content = await answer.read()
                    if answer.ok:
                        return content
                    if answer.status not in _AWAY:
                        raise CallRefused(f"{method} {path} got {answer.status} {content.decode()}")
                    self.cut_short[path] += 1
                except aiohttp.ClientError as error:
                    self.cut_short[path] += not isinstance(error, aiohttp.ClientConnectorError)
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
