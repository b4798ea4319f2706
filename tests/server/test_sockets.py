import asyncio
from unittest.mock import Mock

import aiohttp
import pytest

from pencilbox._server import outbox, sockets
from pencilbox._server.outbox import MOST_BYTES_BEHIND
from tests.support.waiting import eventually

FRAME = 60_000


async def room_of(party):
    return await party.server.rooms.find(party.code)


async def newest_outbox(party):
    return list((await room_of(party)).state.connections)[-1].outbox


def open_socket(party, **options):
    return party.http.ws_connect(f"{party.server.url}_api/rooms/{party.code}/socket", **options)


async def test_all_that_was_queued_arrives_in_order_before_the_close(party, monkeypatch):
    monkeypatch.setattr(outbox, "SECONDS_TO_CLOSE", 300)
    await party.open("sketch", start=False)
    queue, sent = await newest_outbox(party), []
    for number in range(MOST_BYTES_BEHIND // FRAME):
        sent += bytes([number]) * FRAME, str(number)
        queue.send_binary(sent[-2])
        queue.send_text(sent[-1].encode())
    queue.close()
    queue.send_text(b"too late")
    assert [message.data async for message in party.host.socket] == sent
    assert party.host.socket.close_code == aiohttp.WSCloseCode.OK


async def test_ink_that_waits_its_turn_is_never_overtaken_or_left_behind(party, monkeypatch):
    monkeypatch.setattr(outbox, "_SOCKETS_IN_A_TURN", 1)
    await party.open("sketch", "Ada", "Ben", start=False)
    await party.catch_up()
    for connection in (await room_of(party)).state.connections:
        connection.outbox.send_binary(b"first")
        connection.outbox.send_text(b"second")
        connection.outbox.send_binary(b"third")
    for device in party.devices:
        received = [(await device.socket.receive()).data for _ in range(3)]
        assert received == [b"first", "second", b"third"]


async def test_no_frame_follows_a_close_that_aiohttp_began(party):
    await party.open("sketch", start=False)
    queue, written = await newest_outbox(party), []
    closing = asyncio.create_task(queue._socket.close())
    await asyncio.sleep(0)
    queue._transport = Mock(wraps=queue._transport, write=written.append)
    queue.send_text(b"too late")
    await party.host.socket.close()
    await closing
    assert not written


async def test_a_device_that_keeps_up_may_be_sent_any_amount(party):
    await party.open("sketch", start=False)
    queue = await newest_outbox(party)
    for _ in range(3 * MOST_BYTES_BEHIND // FRAME):
        queue.send_binary(bytes(FRAME))
        assert len(await party.host.socket.receive_bytes()) == FRAME


async def test_a_device_that_stops_reading_is_cut_off_and_never_waited_for(party):
    await party.open("sketch", "Ada", start=False)
    queue = await newest_outbox(party)
    for _ in range(100):  # Far more than the system's own buffers hold.
        queue.send_binary(bytes(MOST_BYTES_BEHIND // 4))
        if not (await party.host.catch_up()).player("Ada")["online"]:
            break
    assert not party.host.player("Ada")["online"]


async def test_closing_does_not_wait_for_a_device_that_stopped_reading(party, monkeypatch):
    monkeypatch.setattr(outbox, "SECONDS_TO_CLOSE", 0.01)
    await party.open("sketch", "Ada", start=False)
    queue = await newest_outbox(party)
    queue.send_binary(bytes(30_000_000))
    queue.close()
    await party.host.until(lambda: not party.host.player("Ada")["online"])
    with pytest.raises(aiohttp.WSMessageTypeError):
        await party.players["Ada"].socket.receive_bytes()


async def test_a_silent_device_is_pinged_and_then_shown_as_offline(party, monkeypatch):
    await party.open("sketch", "Ada", start=False)
    ada = party.players["Ada"]
    await ada.disconnect()
    monkeypatch.setattr(sockets, "SECONDS_BEFORE_A_PING", 1)
    async with open_socket(party, autoping=False) as silent:
        await silent.send_json(ada.hello)
        kinds = [message.type async for message in silent]
    assert kinds[0] is aiohttp.WSMsgType.TEXT
    assert kinds.count(aiohttp.WSMsgType.PING) == 1
    await party.catch_up()
    assert not party.host.player("Ada")["online"]


async def test_a_device_that_answers_pings_is_kept(party, monkeypatch):
    await party.open("sketch", start=False)
    monkeypatch.setattr(sockets, "SECONDS_BEFORE_A_PING", 2)
    async with open_socket(party, autoping=False) as quiet:
        await quiet.send_json(party.host.hello)
        pings = 0
        async for message in quiet:
            if message.type is aiohttp.WSMsgType.PING and (pings := pings + 1) == 2:
                break
            await quiet.pong()
    assert pings == 2


async def test_pongs_do_not_put_off_the_hello(party, monkeypatch):
    await party.open("sketch", start=False)
    monkeypatch.setattr(sockets, "SECONDS_FOR_HELLO", 0.2)
    async with open_socket(party) as socket:
        answer = asyncio.create_task(socket.receive_json())

        async def pong_until_answered():
            await socket.pong()
            return answer.done()

        await eventually(pong_until_answered)
        assert (answer.result()["type"], answer.result()["code"]) == ("turned_away", "closed")


async def test_a_pulse_is_an_empty_message_again_and_again(party, monkeypatch):
    monkeypatch.setattr(outbox, "SECONDS_BETWEEN_PULSES", 0.001)
    await party.open("sketch", start=False)
    (await newest_outbox(party)).pulse()
    assert [await party.host.socket.receive_str() for _ in range(3)] == [""] * 3
