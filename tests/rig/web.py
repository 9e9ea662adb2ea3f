"""A web server on loopback, which also speaks SearXNG's and Brave's search APIs."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

KEY = "BSA-stand-in"


class Site:
    def __init__(self, host="127.0.0.1", context=None):
        self.hits, self.pages, self.requests = [], {}, []
        """Each hit is `(url, title, text)`, and each page `(status, headers, body)`."""
        site = self

        class Handler(BaseHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def do_GET(self):
                site.requests.append((self.headers["Host"], self.path))
                status, headers, body = site.answer(urlsplit(self.path), self.headers)
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body.encode() if isinstance(body, str) else body)

        self._server = ThreadingHTTPServer((host, 0), Handler)
        self._server.handle_error = lambda *_: None
        if context:
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"http://{host}:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def page(self, path, text):
        paragraphs = (
            f"<p>{text}</p>" + "<p>It has been open to visitors for many years, and is well liked.</p>" * 4
        )
        body = f"<nav><a href=/>Site menu</a></nav><article>{paragraphs}</article><script>x=1</script>"
        self.pages[path] = (
            200,
            {"Content-Type": "text/html; charset=utf-8"},
            f"<html><body>{body}</body></html>",
        )

    def answer(self, url, headers):
        as_json = {"Content-Type": "application/json"}
        if url.path in self.pages:
            return self.pages[url.path]
        if url.path == "/search" and dict(parse_qsl(url.query)).get("format") == "json":
            results = [dict(zip(("url", "title", "content"), hit, strict=True)) for hit in self.hits]
            return 200, as_json, json.dumps({"query": "", "results": results, "answers": []})
        if url.path == "/res/v1/web/search":
            results = [dict(zip(("url", "title", "description"), hit, strict=True)) for hit in self.hits]
            found = json.dumps({"type": "search", "web": {"type": "search", "results": results}})
            return (200, as_json, found) if headers["X-Subscription-Token"] == KEY else (422, as_json, "{}")
        return 404, {}, ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
