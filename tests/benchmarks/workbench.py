"""Time an edit through the playground's endpoint on a running kschool, as the page sends it."""

import argparse
import http.client
import statistics
import time
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from tests.builders import deployment, pod, text

# name: cluster, file, its text for a CPU request, steps taken before, edits
WORK = {
    "one pod": ("three-nodes", "pod.yaml", lambda cpu: pod("web", cpu=cpu), 0, 101),
    "one pod at step 200": ("three-nodes", "pod.yaml", lambda cpu: pod("web", cpu=cpu), 198, 101),
    "ten pods": ("five-nodes", "pod.yaml", lambda cpu: deployment("web", 10, cpu=cpu), 0, 101),
    "ten pods on 1,000 nodes": ("thousand-nodes", "web.yaml", lambda cpu: deployment("web", 10, cpu=cpu), 0, 15),
}


class Visitor:
    def __init__(self, url, place):
        self.connection = http.client.HTTPConnection(urlsplit(url).netloc)
        self.path, self.cookies, self.revision = f"/playground/{place}/", SimpleCookie(), 0
        self._request("GET")

    def post(self, fields):
        """Returns the milliseconds that it took."""
        fields |= {"revision": self.revision, "csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        began = time.perf_counter()
        self.revision = self._request("POST", urlencode(fields)).headers["Workbench-Revision"]
        return (time.perf_counter() - began) * 1000

    def _request(self, method, body=None):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded", "Accept-Encoding": "gzip"}
        self.connection.request(method, self.path, body, headers)
        response = self.connection.getresponse()
        response.read()
        if response.status != 200:
            raise SystemExit(f"{method} {self.path}: {response.status}")
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return response


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    url = parser.parse_args().url
    for name, (place, file, manifest, steps, edits) in WORK.items():
        visitor = Visitor(url, place)
        for number in range(steps):
            visitor.post({"action": "command", "line": f"kubectl label node node1 step={number} --overwrite"})
        # Requests that no earlier run has made, so that no answer comes from the cache.
        texts = (f"# {time.time()}\n" + text(manifest(f"{100 + number}m")) for number in range(edits))
        times = sorted(visitor.post({"action": "view", "tab": file, f"text:{file}": each}) for each in texts)
        print(f"{name:26} p50 {statistics.median(times):6.1f} ms   p95 {times[len(times) * 95 // 100]:6.1f} ms")


if __name__ == "__main__":
    main()
