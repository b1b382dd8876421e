"""A fresh `kschool serve` with default settings, and Django set up in this process on the same data folder."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import django


class Server:
    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://[\d.:]+", process.stdout.readline())[0]

    def megabytes(self):
        """The proportional set size of all its processes, which counts shared pages once. Linux only."""
        total, waiting = 0, [self.process.pid]
        for pid in waiting:
            with suppress(OSError):
                for children in Path(f"/proc/{pid}/task").glob("*/children"):
                    waiting += map(int, children.read_text().split())
                total += int(re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1])
        return total // 1024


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
            yield Server(process)
        finally:
            process.terminate()
