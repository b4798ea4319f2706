import json
import re
import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

SERVE = [sys.executable, "-m", "pencilbox", "serve", "--host", "127.0.0.1"]


def failure(*options):
    result = subprocess.run(
        [*SERVE, *map(str, options)], capture_output=True, text=True, timeout=60
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    return result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch.")
def test_serve_prints_its_address_and_a_qr_code_has_its_folder_alone_and_stops_cleanly(tmp_path):
    command = [*SERVE, "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            fetch = build_opener(ProxyHandler({})).open
            with fetch(f"{address}healthz") as health, fetch(address) as page:
                assert json.load(health) == {"status": "ok"}
                assert b"<title>Pencilbox</title>" in page.read()
            assert "Another Pencilbox is using" in failure("--port", 0, "--data", tmp_path)
        finally:
            server.send_signal(signal.SIGTERM)
        assert "█" in server.stdout.read()
    assert server.returncode == 0


def test_a_port_in_use_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in failure("--port", port, "--data", tmp_path)


def test_a_data_folder_that_cannot_be_written_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot save games in" in failure("--port", 0, "--data", tmp_path / "file/data")


def test_the_process_that_relays_loads_no_library_that_only_its_children_need():
    script = """
import sys, pencilbox._cli.serving
pencilbox.match_guess("swimming pools", "swiming pool")
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    files = {"chardet", "ftfy", "markdown_it", "python_calamine", "xlsxwriter"}
    pictures = {"PIL", "fontTools", "reportlab", "resvg_py", "svgelements"}
    assert {*loaded} & {*files, *pictures, "lemminflect", "numpy", "onnxruntime"} == set()
