"""A web server on 127.0.0.1 that serves given bytes, honours Range, and can cut an answer short."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serving(handler):
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def file_server(files, cuts=0):
    """Yield the address and the list of (path, first byte) asked for. The first `cuts` answers stop halfway."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            requests.append((self.path, start))
            if self.path not in files:
                return self.send_error(403)
            body = files[self.path][start:]
            self.send_response(206 if start else 200)
            self.send_header("Content-Length", str(len(body)))
            if start:
                self.send_header("Content-Range", f"bytes {start}-{start + len(body) - 1}/{start + len(body)}")
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if len(requests) <= cuts else body)

        def log_message(self, *args):
            pass

    with serving(Handler) as address:
        yield address, requests
