"""A device that speaks the protocol over a real socket, and keeps all that it was sent."""

import asyncio
import json
from collections import defaultdict
from hashlib import md5
from itertools import count
from random import Random

import aiohttp
import msgspec

from pencilbox._games.registry import GAMES
from pencilbox._rooms.live.ink import HEADER, WHOLE_LOG

HOST_KEY = "f" * 32
PATIENCE = 30
_request_ids = count()


def key_of(name):
    return md5(name.encode()).hexdigest()


class Device:
    def __init__(self, http, server, code, name, host_key=None, screen=False):
        self.hello = {"device_key": key_of(name), "host_key": host_key, "screen": screen}
        self.code = code
        self.room = self.match = self.farewell = None
        self.matches = {}
        self.messages = []
        self.papers = defaultdict(bytes)
        self._http = http
        self._server = server

    async def connect(self):
        url = f"{self._server.url}_api/rooms/{self.code}/socket"
        self.farewell = None
        self.socket = await self._http.ws_connect(url)
        await self.socket.send_json(self.hello)
        await self.catch_up()
        return self

    async def disconnect(self):
        """Returns once the room has noticed."""
        room = await self._server.rooms.find(self.code)
        before = len(room.state.connections)
        await self.socket.close()
        async with asyncio.timeout(PATIENCE):
            for _ in count():
                if len(room.state.connections) < before:
                    return
                await asyncio.sleep(0.001)

    async def send(self, action, request_id=None, **fields):
        request_id = request_id or f"r{next(_request_ids)}"
        await self.socket.send_json({"id": request_id, "action": {"type": action, **fields}})
        return request_id

    async def ask(self, action, request_id=None, **fields):
        """The refusal's code, or None once it is done."""
        return await self.answer_to(await self.send(action, request_id, **fields))

    async def answer_to(self, request_id):
        while message := await self.receive():
            if message.get("id") == request_id:
                return message.get("code")
        return "closed"

    async def do(self, action, **fields):
        assert await self.ask(action, **fields) is None, self.messages[-1]

    async def catch_up(self):
        await self.ask("ping")
        return self

    async def until(self, condition):
        while not condition():
            assert await self.receive(), "The socket closed."

    async def receive(self):
        """None once the socket is closed."""
        async with asyncio.timeout(PATIENCE):
            while (frame := await self.socket.receive()).data == "":
                pass  # The pulse of one server among several.
        if frame.type is aiohttp.WSMsgType.BINARY:
            match, paper, start = HEADER.unpack_from(frame.data)
            known = b"" if start == WHOLE_LOG else self.papers[match, paper]
            assert start in (WHOLE_LOG, len(known))
            self.papers[match, paper] = known + frame.data[HEADER.size :]
            return {"type": "ink"}
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return None
        message = json.loads(frame.data)
        self.messages.append(message)
        if message["type"] == "room_view":
            self.room = message
        elif message["type"] == "match_view":
            self.match = self.matches[message["match"]] = message
        elif message["type"] == "turned_away":
            self.farewell = message["code"]
        return message

    @property
    def seats(self):
        return [player["id"] for player in self.room["players"] if player["mine"]]

    def player(self, name):
        return next(player for player in self.room["players"] if player["name"] == name)

    def timer(self, name):
        return next((timer for timer in self.match["timers"] if timer["name"] == name), None)

    def move_fields(self, move, **changes):
        player = self.seats[0] if self.seats else None
        fields = {"match": self.match["match"], "turn": self.match["turn"], "player": player}
        return {**fields, "move": msgspec.to_builtins(move), **changes}

    async def move(self, move, request_id=None, **changes):
        return await self.ask("move", request_id, **self.move_fields(move, **changes))

    def plausible_move(self, random):
        game = GAMES[self.match["game"]]
        view = msgspec.convert(self.match["view"], game.view_type)
        return game.stand_in(view, self.seats[0] if self.seats else None, random)

    async def draw(self, paper, start, operations):
        await self.socket.send_bytes(HEADER.pack(self.match["match"], paper, start) + operations)
        await self.catch_up()


class Party:
    """A room, its host with no seat, and a device for each player."""

    def __init__(self, http, server):
        self.http = http
        self.server = server
        self.players = {}
        self.random = Random(0)

    async def open(self, game, *names, start=True, **settings):
        headers = {"X-Host-Key": HOST_KEY}
        url = f"{self.server.url}_api/rooms"
        async with self.http.post(url, json={"game": game}, headers=headers) as response:
            self.code = (await response.json())["code"]
        self.host = await self.visit("host", host_key=HOST_KEY)
        await self.host.do("change_settings", table="t1", settings=settings)
        for name in names:
            await self.join(name)
        if start:
            await self.host.do("start", table="t1")
        await self.catch_up()
        return self

    async def visit(self, name, **options):
        return await Device(self.http, self.server, self.code, name, **options).connect()

    async def join(self, name):
        self.players[name] = await self.visit(name)
        await self.players[name].do("join", newcomers=[{"name": name}])
        return self.players[name]

    @property
    def devices(self):
        return [
            device for device in (self.host, *self.players.values()) if not device.socket.closed
        ]

    @property
    def awaited(self):
        return [d for d in self.devices if set(d.seats) & set(self.host.match["awaited"])]

    async def catch_up(self):
        await self.server.settle()
        for device in self.devices:
            await device.catch_up()

    async def wait(self, seconds):
        await self.server.advance(seconds)
        await self.catch_up()

    async def play_until(self, condition):
        for _ in range(3000):
            if condition():
                return
            for device in self.awaited:
                if move := device.plausible_move(self.random):
                    assert await device.move(move) is None
                    await self.catch_up()
                    break
            else:
                await self.wait(2)
        raise AssertionError("The game never got there.")

    async def play_until_drawing(self):
        """Gives an artist, and the paper that they may draw on."""
        await self.play_until(lambda: (self.host.timer("word") or {}).get("running"))
        return next(
            (device, access["paper"])
            for device in self.players.values()
            for access in device.match["papers"]
            if access["may_draw"]
        )
