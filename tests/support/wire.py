"""The network between a server and the tests' own PostgreSQL, with faults to order."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class Wire:
    def __init__(self, url):
        self.silent = False
        """Takes everything, and delivers nothing."""
        self.breaks_at_commit = None
        """Once: "before" the database gets a commit, or "after" it has answered."""
        self._port = urlsplit(url).port
        self._ends = []
        self._calls = []
        self._unplugged = False

    def unplug(self):
        self._unplugged = True
        for end in self._ends:
            end.close()

    def plug_in(self):
        self._unplugged = False

    async def _call(self, from_server, to_server):
        self._calls.append(asyncio.current_task())
        try:
            from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        except ConnectionError:
            to_server.close()
            return
        self._ends += to_server, to_database
        answer_is_lost = False

        def passes_up(data):
            nonlocal answer_is_lost
            if b"COMMIT" in data and self.breaks_at_commit:
                answer_is_lost, self.breaks_at_commit = self.breaks_at_commit == "after", None
                return answer_is_lost
            return True

        await asyncio.gather(
            self._carry(from_server, to_database, passes_up),
            self._carry(from_database, to_server, lambda _: not answer_is_lost),
        )

    async def _carry(self, source, sink, passes):
        with suppress(ConnectionError):
            while not self._unplugged and (data := await source.read(65536)) and passes(data):
                if not self.silent:
                    sink.write(data)
        sink.close()


@asynccontextmanager
async def wire_to(url):
    """Its `url` leads to the same database."""
    wire = Wire(url)
    async with await asyncio.start_server(wire._call, "127.0.0.1", 0) as listening:
        port = listening.sockets[0].getsockname()[1]
        wire.url = url.replace(f":{wire._port}/", f":{port}/")
        try:
            yield wire
        finally:
            listening.close()
            wire.unplug()
            await asyncio.gather(*wire._calls)
