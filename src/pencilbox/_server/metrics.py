"""Prometheus metrics. They hold no names, codes or addresses."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from pencilbox._rooms.directory import Directory
from pencilbox._rooms.services import Services
from pencilbox._server.context import ROOMS

_COUNTERS = {
    "requests": "Requests from devices, moves among them.",
    "refusals": "Requests that were refused.",
    "faults": "Bugs met, each of which is in the log.",
    "ink_frames": "Frames of ink received.",
    "saves": "Changes of rooms that were saved.",
    "saving_seconds": "Time that rooms waited for those saves.",
    "failed_saves": "Changes that the store could not take.",
}


class _Rooms(Collector):
    def __init__(self, rooms: Directory, services: Services) -> None:
        self._services = services
        self._rooms = rooms

    def collect(self) -> Iterator[Metric]:
        rooms = list(self._rooms)
        devices = self._rooms.count_sockets()
        running = sum(not match.over for room in rooms for match in room.state.matches.values())
        yield GaugeMetricFamily("pencilbox_rooms", "Rooms in memory.", len(rooms))
        yield GaugeMetricFamily("pencilbox_devices", "Open sockets.", devices)
        yield GaugeMetricFamily("pencilbox_matches", "Matches under way in memory.", running)
        strain = self._services.pacer.strain
        yield GaugeMetricFamily("pencilbox_pens_slowed", "Steps by which pens are slowed.", strain)
        for name, meaning in _COUNTERS.items():
            count = getattr(self._services.counters, name)
            yield CounterMetricFamily(f"pencilbox_{name}", meaning, count)


def add_metrics(app: web.Application, services: Services) -> None:
    registry = CollectorRegistry()
    registry.register(_Rooms(app[ROOMS], services))
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        kind = "text/plain; version=0.0.4; charset=utf-8"
        return web.Response(body=generate_latest(registry), headers={"Content-Type": kind})

    app.router.add_get("/metrics", metrics)
