"""A browser's requests, without the browser."""

import http.client
import statistics
import time
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit


class Unexpected(Exception):
    pass


class Visitor:
    """Keeps one connection and its cookies."""

    def __init__(self, url):
        self.connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)
        self.cookies, self.revisions = SimpleCookie(), {}

    def get(self, path, expect=200):
        return self._request("GET", path, None, expect)

    def post(self, path, fields, expect=200):
        """A page must have been fetched first, for its CSRF cookie."""
        fields = fields | {"csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        return self._request("POST", path, urlencode(fields, doseq=True), expect)

    def work(self, path, fields):
        """One request of a workbench page. Returns the milliseconds that it took."""
        began = time.perf_counter()
        response = self.post(path, fields | {"revision": self.revisions.get(path, 0)})
        self.revisions[path] = response.headers["Revision"]
        return (time.perf_counter() - began) * 1000

    def edit(self, path, tab, text):
        return self.work(path, {"action": "view", "tab": tab, f"text:{tab}": text})

    def _request(self, method, path, body, expect):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded", "Accept-Encoding": "gzip"}
        try:
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
        except ConnectionError:  # The server closes idle connections, and a browser opens another.
            self.connection.close()
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
        response.body = response.read()
        if response.status != expect:
            raise Unexpected(f"{method} {path}: {response.status}")
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return response


def spread(milliseconds):
    ordered = sorted(milliseconds)
    return f"p50 {statistics.median(ordered):6.1f} ms   p95 {ordered[len(ordered) * 95 // 100]:6.1f} ms"
