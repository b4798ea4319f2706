"""Takes the manual's pictures, from seeded games on the real server. Run by scripts/screenshots."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.devices import PATIENCE_MS, Devices, LiveServer, chromium, crowd_on
from tests.screenshots.framing import save
from tests.screenshots.scenes import SCENES

FOLDER = Path(__file__).parents[2] / "docs/pictures"

names = sys.argv[1:] or list(SCENES)
if unknown := set(names) - SCENES.keys():
    sys.exit(f"There is no picture called {min(unknown)}. There are: {', '.join(SCENES)}.")

expect.set_options(timeout=PATIENCE_MS)
with chromium() as browser:
    for name in names:
        with (
            TemporaryDirectory() as data,
            LiveServer(Path(data)) as live,
            crowd_on(live) as crowd,
        ):
            devices = Devices(browser, live.url, PATIENCE_MS)
            picture = SCENES[name](devices, live, crowd)
            devices.close()
        assert devices.faults == []
        save(picture, FOLDER / f"{name}.png")
        print(f"{name}.png: {(FOLDER / f'{name}.png').stat().st_size // 1000} kB", flush=True)
