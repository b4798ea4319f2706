import select
import subprocess
import sys
import time

import psutil
import pytest

from tests.packs.importing.test_files import xlsx

# Starts the child as Windows and macOS leave it, and gives the most memory that it took.
MEASURE = """
import resource, subprocess, sys
unlimited = (
    "import resource; resource.setrlimit = lambda *_: None;"
    "from pencilbox._sheets.workbook_child import main; main()"
)
status = subprocess.call([sys.executable, "-c", unlimited, "500000"])
print(status, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
"""


@pytest.mark.skipif(not psutil.LINUX, reason="It reads Linux's count of memory.")
def test_a_far_off_cell_is_stopped_where_the_system_enforces_no_limit():
    of_three_gigabytes = xlsx({"A": [["kite"]]}, stray="ALL100000")
    measured = subprocess.check_output([sys.executable, "-c", MEASURE], input=of_three_gigabytes)
    status, megabytes = map(int, measured.split())
    assert (status, megabytes < 1000) == (1, True)


@pytest.mark.skipif(not psutil.POSIX, reason="Windows gives an orphan no new parent.")
def test_the_child_ends_with_a_parent_that_is_killed():
    shell = ["sh", "-c", '"$0" -m pencilbox._sheets.workbook_child 1; true', sys.executable]
    with subprocess.Popen(shell, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        while not any(child.num_threads() > 1 for child in psutil.Process(parent.pid).children()):
            assert parent.poll() is None
            time.sleep(0.01)
        parent.kill()
        assert select.select([parent.stdout], [], [], 60)[0]
        assert parent.stdout.read() == b""
