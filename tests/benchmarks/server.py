"""A fresh `kschool serve` with default settings, and Django set up in this process on the same data folder."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import django


def descendants(root):
    """The process is among them. Linux only."""
    found = [root]
    for pid in found:
        with suppress(OSError):
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                found += map(int, children.read_text().split())
    return sorted(found)


class Server:
    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://[\d.:]+", process.stdout.readline())[0]

    def pids(self):
        return descendants(self.process.pid)

    def processor_seconds(self):
        """User and system time of all its processes."""
        stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in self.pids())
        return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")

    def megabytes(self):
        """The proportional set size of all its processes, which counts shared pages once."""
        reports = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in self.pids())
        return sum(int(re.search(r"Pss:\s+(\d+)", report)[1]) for report in reports) // 1024


@contextmanager
def data_folder():
    with tempfile.TemporaryDirectory(prefix="kschool-benchmark-") as folder:
        os.environ.update(KSCHOOL_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="kschool.settings")
        django.setup()
        yield


@contextmanager
def serving():
    command = [sys.executable, "-m", "kschool.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = Server(process)
            time.sleep(3)  # The address is printed as soon as one worker answers.
            yield server
        finally:
            process.terminate()
