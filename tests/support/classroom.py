"""A lesson: its teacher, and a socket for each pupil."""

import asyncio
from contextlib import suppress

from tests.support.device import HOST_KEY, Party

NAMES = (
    *("Ada", "Ben", "Chloé", "Dev", "Émile", "Farah", "Gus", "Hana"),
    *("Ibrahim", "Jo", "Kai", "Łucja", "Mary-Elizabeth", "Noor", "Oscar", "Priya"),
    *("Quinn", "Rosa", "Sam", "Tariq", "Uma", "Vic", "Wen", "Xander"),
    *("Yusuf", "Zoë", "Amir", "Bea", "Caleb", "Dina", "Eli", "Fern"),
    *("Gita", "Hugo", "Isla", "Jamal", "Kira", "Leo", "Mina", "Nico"),
)


class Classroom(Party):
    host = None

    async def call(self, method, path, body=None, key=HOST_KEY):
        """The status, and the reply as JSON or as bytes."""
        url, headers = f"{self.server.url}_api/{path}", {"X-Host-Key": key}
        async with self.http.request(method, url, json=body, headers=headers) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def get(self, path):
        status, reply = await self.call("GET", path)
        assert status == 200, reply
        return reply

    async def add_class_list(self, *names):
        pupils = [{"name": name} for name in names]
        status, saved = await self.call("POST", "classes", {"title": "3B", "pupils": pupils})
        assert status == 201, saved
        return saved

    async def open(self, game, *names, start=True, class_list=None, **settings):
        wish = {"game": game, "class_list": class_list and class_list["id"]}
        await self.enter((await self.call("POST", "lessons", wish))[1]["code"])
        await self.host.do("change_settings", table="t1", settings=settings)
        await self.fill(names)
        if start:
            await self.host.do("start_lesson")
        await self.catch_up()
        return self

    async def enter(self, code, host_key=HOST_KEY):
        self.code, self.players = code, {}
        self.host = await self.visit("host", host_key=host_key)

    async def fill(self, names):
        for name in names:
            await self.join(name)

    async def share(self, *names, **options):
        device = self.players[names[0]] = await self.visit(names[0])
        await device.do("join", newcomers=[{"name": name} for name in names], **options)
        return device

    async def seating(self):
        """The names at each table."""
        room = (await self.host.catch_up()).room
        return {
            table["id"]: [p["name"] for p in room["players"] if p["table"] == table["id"]]
            for table in room["tables"]
        }

    async def running(self):
        """The tables whose game is under way."""
        await self.server.settle()
        host = await self.host.catch_up()
        begun = [table for table in host.room["tables"] if table["match"]]
        return [table["id"] for table in begun if host.matches[table["match"]]["winners"] is None]

    async def play(self, rounds=1000, until=lambda: False):
        """Each pupil who is awaited makes a move, round after round, while any can."""
        room = await self.server.rooms.find(self.code)
        for _ in range(rounds):
            moved = False
            for device in self.players.values():
                if until():
                    return
                awaited = {
                    player for match in room.state.matches.values() for player in match.awaited
                }
                if awaited.intersection(device.seats):
                    move = (await device.catch_up()).plausible_move(self.random)
                    moved |= move is not None and await device.move(move) is None
            if not moved:
                return

    async def stay_awake(self):
        """Sockets that nobody reads answer no heartbeat, and a slow test would lose them."""
        while True:
            await asyncio.sleep(1)
            for device in self.devices if self.host else ():
                with suppress(ConnectionError):
                    await device.socket.pong()
