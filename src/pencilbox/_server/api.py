"""JSON in and out, keys, and refusals, for the client's own routes under `_api/`."""

import logging
import secrets
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from pencilbox._errors import Code, Refusal
from pencilbox._people.hosts import Host
from pencilbox._people.keys import is_key
from pencilbox._server.admission import MOST_BYTES_IN_A_BODY, address_of, read_bytes
from pencilbox._server.bodies import decoded
from pencilbox._server.context import HOSTS, OPTIONS, SHARES
from pencilbox._server.shares import Spent
from pencilbox._server.throttle import Allowance
from pencilbox._store.database import StoreError
from pencilbox._words.dialects import Dialect

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_HOST = web.RequestKey[Host | StoreError]("host")
_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")

_STATUSES: dict[StrEnum, int] = {
    Code.NO_KEY: 401,
    Code.PASSWORD: 403,
    Code.NOT_YOURS: 403,
    Code.NOT_FOUND: 404,
    Code.TOO_LARGE: 413,
    Code.SLOW_DOWN: 429,
    Code.CLOSED: 503,
    Code.FAULT: 503,
    Code.SERVER_FULL: 503,
    Code.STORAGE: 503,
}


def reply(body: Any, status: int = 200) -> web.Response:
    return reply_json(msgspec.json.encode(body), status)


def reply_json(json: bytes, status: int = 200) -> web.Response:
    return web.Response(
        body=json,
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


async def read_body(request: web.Request, shape: type[_T], most: int = MOST_BYTES_IN_A_BODY) -> _T:
    return decoded(await read_bytes(request, most), shape)


def dialect_in(request: web.Request) -> Dialect:
    try:
        dialect: Dialect = msgspec.convert(request.query.get("dialect", "american"), Dialect)
    except msgspec.ValidationError:
        raise Refusal(Code.MALFORMED, "The dialect is american or british.") from None
    return dialect


def read_query(request: web.Request, shape: type[_T]) -> _T:
    try:
        return msgspec.convert(dict(request.query), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(Code.MALFORMED, f"That request cannot be read: {error}.") from None


def key_in(request: web.Request, header: str) -> str:
    """Keys travel in headers: an address would be logged, and another site cannot set one."""
    key = request.headers.get(header, "")
    if not is_key(key):
        raise Refusal(Code.NO_KEY, "That link is not complete.")
    return key


@web.middleware
async def find_host(request: web.Request, handler: Handler) -> web.StreamResponse:
    key = request.headers.get("X-Host-Key", "")
    if is_key(key):
        try:
            request[_HOST] = await request.app[HOSTS].find(key)
        except StoreError as error:  # Only a route that asks for the host fails with it.
            request[_HOST] = error
    return await handler(request)


def calling_host(request: web.Request) -> Host:
    key_in(request, "X-Host-Key")
    host = request[_HOST]
    if isinstance(host, StoreError):
        raise host
    return host


def host_of(request: web.Request) -> str:
    """The id that owns the caller's rooms, classes and packs, whichever of their keys came."""
    return calling_host(request).id


def check_origin(request: web.Request) -> None:
    """Browsers always say which site posts or opens a socket. Other programs need not."""
    origin = request.headers.get("Origin")
    try:
        allowed = origin is None or urlsplit(origin).netloc.lower() == request.host.lower()
    except ValueError:
        allowed = False
    if not allowed:
        raise Refusal(Code.NOT_YOURS, "Only this server's own pages may do that.")


def is_proxied(request: web.Request) -> bool:
    """If so, the address that it comes from says nothing of where its sender is."""
    has_passed_one = any(header in request.headers for header in _PROXY_HEADERS)
    return has_passed_one or request.app[OPTIONS].behind_proxy


def wrong_tries_left(request: web.Request) -> Allowance:
    """How many wrong codes and passwords may still come from the caller's address."""
    return request.app[SHARES].allowance(address_of(request), Spent.WRONG_TRIES)


def check_host_password(request: web.Request) -> None:
    """For anything that makes the server store something new."""
    password = request.app[OPTIONS].host_password
    if password is None:
        return
    given = unquote(request.headers.get("X-Host-Password", ""))
    if not given:
        raise Refusal(Code.PASSWORD, "This server needs its host password.")
    allowance = wrong_tries_left(request)
    if not allowance.spend():
        raise Refusal(Code.SLOW_DOWN, "Too many wrong tries. Please wait a minute.")
    if not secrets.compare_digest(given.encode(errors="replace"), password.encode()):
        raise Refusal(Code.PASSWORD, "That is not the host password.")
    allowance.refund()


@contextmanager
def _letting_go() -> Iterator[None]:
    """An error from a task is in a cycle with its frames, which would keep an upload as garbage."""
    try:
        yield
    except Exception as error:
        traceback.clear_frames(error.__traceback__)
        raise


@web.middleware
async def explain_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        with _letting_go():
            return await handler(request)
    except Refusal as refusal:
        code, reason = refusal.code, refusal.reason
    except (web.RequestPayloadError, ConnectionResetError):
        code, reason = Code.MALFORMED, "That request did not arrive whole."
    except StoreError as error:
        _log.error("%s", error)
        code, reason = Code.STORAGE, "The server cannot read or save just now. Its log says why."
    return reply({"code": code, "reason": reason}, _STATUSES.get(code, 400))
