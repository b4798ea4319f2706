import asyncio
import inspect
from contextlib import suppress

PATIENCE = 90


async def eventually(condition, despite=()):
    """Asks again until the answer is true, and gives it. `condition` may be async."""
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(despite):
                answer = condition()
                if answer := await answer if inspect.isawaitable(answer) else answer:
                    return answer
            await asyncio.sleep(0.01)
