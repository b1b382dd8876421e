"""A browser's requests, without the browser."""

import itertools
import statistics
import time
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit


class Unexpected(Exception):
    pass


class Visitor:
    """Keeps its cookies and one connection. Given several servers, it takes turns at them as a load balancer would."""

    def __init__(self, url):
        urls = [url] if isinstance(url, str) else url
        self._connections = itertools.cycle([HTTPConnection(urlsplit(each).netloc, timeout=120) for each in urls])
        self.cookies, self.revisions = SimpleCookie(), {}

    def get(self, path, expect=200):
        return self._request("GET", path, None, expect)

    def post(self, path, fields, expect=200):
        """A page must have been fetched first, for its CSRF cookie."""
        fields = fields | {"csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        return self._request("POST", path, urlencode(fields, doseq=True), expect)

    def upload(self, path, body, content_type):
        headers = {"Content-Type": content_type, "X-CSRFToken": self.cookies["csrftoken"].value}
        return self._request("POST", path, body, 201, headers)

    def work(self, path, fields):
        """One request of a workbench page. Returns the milliseconds that it took."""
        began = time.perf_counter()
        response = self.post(path, fields | {"revision": self.revisions.get(path, 0)})
        self.revisions[path] = response.headers["Revision"]
        return (time.perf_counter() - began) * 1000

    def edit(self, path, tab, text):
        return self.work(path, {"action": "view", "tab": tab, f"text:{tab}": text})

    def _request(self, method, path, body, expect, more_headers=()):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded", "Accept-Encoding": "gzip"}
        headers.update(more_headers)
        connection = next(self._connections)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
        except ConnectionError:  # The server closes idle connections, and a browser opens another.
            connection.close()
            connection.request(method, path, body, headers)
            response = connection.getresponse()
        response.body = response.read()
        if response.status != expect:
            raise Unexpected(f"{method} {path}: {response.status}")
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return response


def spread(milliseconds):
    ordered = sorted(milliseconds)
    return f"p50 {statistics.median(ordered):6.1f} ms   p95 {ordered[len(ordered) * 95 // 100]:6.1f} ms"
