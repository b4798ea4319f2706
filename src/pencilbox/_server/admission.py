"""Every request is admitted before its body is read, and has a deadline each way."""

import asyncio
from collections.abc import Hashable
from contextlib import ExitStack, suppress
from ipaddress import IPv6Address, IPv6Network

from aiohttp import web
from aiohttp.typedefs import Handler

from pencilbox._askers import ASKER
from pencilbox._errors import Code, Refusal
from pencilbox._server.context import OPTIONS, SHARES
from pencilbox._server.shares import FREE_BYTES, Held, Spent

MOST_BYTES_IN_A_BODY = 2**20
SECONDS_OF_SILENCE = 20
SECONDS_TO_ARRIVE = 120
SECONDS_TO_SEND = 300

SOCKET = "socket"
"""The name of the route whose requests last, and have shares of their own."""
_NEVER_WAIT = tuple(
    f"/_api/{path}" for path in ("about", "addresses", "computer", "host/key", "pictures/")
)
"""A page needs these to open, also while other requests wait for the database."""
_HELD = web.RequestKey("held", ExitStack)
_TURN = web.RequestKey("turn", ExitStack)


def subscriber(address: str) -> str:
    """Whoever has one IPv6 address has its whole /64."""
    if ":" in address:
        with suppress(ValueError):
            six = IPv6Address(address)
            return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    return address


def address_of(request: web.Request) -> str:
    if request.app[OPTIONS].behind_proxy:
        # The proxy adds the last entry. The caller can make up the rest.
        entries = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        return subscriber(entries[-1].strip())
    return subscriber(request.remote or "")


def hold(request: web.Request, what: Held, amount: int = 1, thing: Hashable = None) -> None:
    """Until the reply has been sent. Raises Refusal if the caller's share is used up."""
    holding = request.app[SHARES].holding(address_of(request), what, amount, thing)
    request[_HELD].enter_context(holding)


def hold_place(request: web.Request, queue: Held) -> None:
    """Asking again takes no second one."""
    hold(request, queue, thing=id(request))


def hold_file(request: web.Request, size: int) -> None:
    """For what stays in memory while the request waits."""
    if size > FREE_BYTES:
        hold(request, Held.FILE_BYTES, size)


def spend(request: web.Request, what: Spent, amount: int = 1) -> None:
    request.app[SHARES].spend(address_of(request), what, amount)


def step_aside(request: web.Request) -> None:
    """Before a long wait, lets the address's next request be worked on."""
    request[_TURN].close()


async def _take_turn(request: web.Request) -> None:
    if request.path.startswith("/_api/") and not request.path.startswith(_NEVER_WAIT):
        turns = request.app[SHARES].turns(address_of(request))
        await turns.acquire()
        request[_TURN].callback(turns.release)
        if request.transport is None and request.method in ("GET", "HEAD"):
            raise ConnectionResetError


@web.middleware
async def admit(request: web.Request, handler: Handler) -> web.StreamResponse:
    ASKER.set(address_of(request))
    with ExitStack() as request[_HELD]:
        if request.match_info.route.name == SOCKET:
            return await handler(request)
        hold(request, Held.REQUESTS)
        if request.body_exists:
            hold(request, Held.BODIES)
        with ExitStack() as request[_TURN]:
            await _take_turn(request)
            response = await handler(request)
        if isinstance(response, web.Response) and isinstance(response.body, bytes):
            await _send_if_large(request, response, len(response.body))
        return response


async def _send_if_large(request: web.Request, response: web.Response, size: int) -> None:
    """aiohttp would keep it in memory for as long as the caller did not read it."""
    if size <= FREE_BYTES:
        return
    # The reply to a change is never refused, since the change has been made.
    if request.method != "PUT" and response.status != web.HTTPCreated.status_code:
        hold(request, Held.UNREAD_BYTES, size)
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            await response.prepare(request)
            await response.write_eof()
    except (TimeoutError, ConnectionError):
        cut_off(request)


def cut_off(request: web.Request) -> None:
    if transport := request.transport:
        transport.abort()


async def read_bytes(
    request: web.Request,
    most: int = MOST_BYTES_IN_A_BODY,
    too_large: str = "That is more than this server takes at once.",
) -> bytes:
    """The one way in which a body comes into memory."""
    length = request.content_length
    if (length or 0) > most:
        raise Refusal(Code.TOO_LARGE, too_large)
    hold_file(request, most if length is None or "Content-Encoding" in request.headers else length)
    step_aside(request)
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_TO_ARRIVE):
            while not request.content.at_eof():
                async with asyncio.timeout(SECONDS_OF_SILENCE):
                    body += await request.content.readany()
                if len(body) > most:
                    raise Refusal(Code.TOO_LARGE, too_large)
        await _take_turn(request)
        return bytes(body)
    except TimeoutError:
        raise Refusal(Code.SLOW_DOWN, "That took too long to arrive. Please try again.") from None
    finally:
        body.clear()  # A traceback may outlive the share.
