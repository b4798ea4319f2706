import asyncio

import msgspec
import pytest

from pencilbox._packs.encoded import decode_pack_in_steps
from pencilbox._packs.kinds import builtin_packs


@pytest.mark.parametrize("name", ["classic", "mixed"])
async def test_a_pack_decoded_in_steps_is_the_same_and_lets_others_run(name):
    pack = builtin_packs("british")[name]
    ran = []
    asyncio.get_running_loop().call_soon(ran.append, "another room")
    assert await decode_pack_in_steps(msgspec.json.encode(pack)) == pack
    assert ran
