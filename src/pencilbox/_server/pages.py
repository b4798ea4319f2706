"""The client, its pictures and their credits."""

import gzip
from functools import cache, lru_cache
from pathlib import Path

from aiohttp import web

from pencilbox._assets import BUILT, CLIENT, picture_svg

routes = web.RouteTableDef()

# By hand, because Windows takes these from its registry, where scripts are often "text/plain".
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_FOR_A_YEAR = "public, max-age=31536000, immutable"
_FOR_A_DAY = "public, max-age=86400"


@cache
def _assets() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in (CLIENT / "assets").iterdir()}


@lru_cache(maxsize=1024)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def _respond(request: web.Request, content: bytes, suffix: str, caching: str) -> web.Response:
    headers = {
        "Content-Type": _TYPES.get(suffix, "application/octet-stream"),
        "Cache-Control": caching,
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", "") and not suffix.startswith(".woff"):
        content, headers["Content-Encoding"] = _compressed(content), "gzip"
    return web.Response(body=content, headers=headers)


@routes.get("/")
async def index(request: web.Request) -> web.Response:
    return _respond(request, (CLIENT / "index.html").read_bytes(), ".html", "no-cache")


@routes.get("/assets/{name}")
async def asset(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in _assets():
        raise web.HTTPNotFound
    return _respond(request, _assets()[name], Path(name).suffix, _FOR_A_YEAR)


@routes.get("/_api/pictures/{code}.svg")
async def picture(request: web.Request) -> web.Response:
    try:
        content = picture_svg(request.match_info["code"])
    except KeyError:
        raise web.HTTPNotFound from None
    return _respond(request, content, ".svg", _FOR_A_DAY)


@routes.get("/_api/notices.txt")
async def notices(request: web.Request) -> web.Response:
    files = sorted((BUILT / "notices").iterdir())
    texts = [b"=== %s ===\n\n%s" % (file.stem.encode(), file.read_bytes()) for file in files]
    return _respond(request, b"\n\n".join(texts), ".txt", _FOR_A_DAY)
