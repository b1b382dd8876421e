from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def at_once(*jobs):
    """Each runs in a thread of its own, with its own connection to the database."""
    ready = Barrier(len(jobs))

    def run(job):
        ready.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
