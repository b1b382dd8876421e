"""The application as `kschool serve` loads it in each web worker."""

import gc
import sys

from django.core.wsgi import get_wsgi_application

from kschool.site.gateway import Gateway
from kschool.site.offload import background
from kschool.site.rehearsal import rehearse
from kschool.site.warmup import end_with_parent, warm_up


def load() -> Gateway:
    rehearse()
    warm_up()
    background.start(fork=sys.platform == "linux")
    end_with_parent()
    # Short jobs leave their garbage at once, and a rare, long collection would hold up everybody in the queue.
    gc.set_threshold(5000, 6, 30)
    # After each query a transaction waits this long for a thread that computes, and every other writer waits with it.
    sys.setswitchinterval(0.001)
    from kschool.site import jobs  # Its model needs the apps, which have only now loaded.

    jobs.start_worker()
    return Gateway(get_wsgi_application())
