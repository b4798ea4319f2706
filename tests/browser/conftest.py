import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import HOST_NAME, Devices, LiveServer

# Only an upper bound, for a machine under load: every wait ends as soon as its condition holds.
PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)


# By module, because Playwright keeps an event loop running that async tests cannot share.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            # A name other than localhost, so that pages lack what phones lack over plain http.
            args=[f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server"],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def live(tmp_path, caplog):
    with LiveServer(tmp_path / "data") as server:
        yield server
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def devices(browser, live):
    opened = Devices(browser, live.url, PATIENCE_MS)
    yield opened
    opened.close()
    assert opened.faults == []
