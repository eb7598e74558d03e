from http.server import BaseHTTPRequestHandler

import pytest

from kg_builder.runtime.download import download
from kg_builder.runtime.errors import DxPilotError
from tests.loopback import file_server, serving


def test_retry_after_is_honoured_and_nothing_says_who_asks(tmp_path, monkeypatch, quick_downloads):
    monkeypatch.setenv("HF_TOKEN", "secret")
    sent = []

    class Busy(BaseHTTPRequestHandler):
        def do_GET(self):
            sent.append(str(self.headers).lower())
            self.send_response(429 if len(sent) == 1 else 200)
            self.send_header("Retry-After", "40")
            self.send_header("Content-Length", "2")
            self.end_headers()
            self.wfile.write(b"ok")

    with serving(Busy) as address:
        assert download(f"{address}/file", tmp_path / "file").read_bytes() == b"ok"
    assert max(quick_downloads) >= 40
    assert len(sent) == 2
    assert not any(word in headers for headers in sent for word in ("secret", "hf_hub", "trace"))


def test_an_ipv6_range_in_no_proxy_does_no_harm(tmp_path, monkeypatch):
    for variable in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(variable, "127.0.0.1,fd00::/8")
    with file_server({"/file": b"ok"}) as (address, _):
        assert download(f"{address}/file", tmp_path / "file").read_bytes() == b"ok"


def test_a_socks_proxy_that_is_down_gives_one_line(tmp_path, monkeypatch, quick_downloads):
    with file_server({}) as (closed, _):
        pass
    for variable in ("NO_PROXY", "no_proxy", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("all_proxy", closed.replace("http", "socks5"))
    with file_server({"/file": b"ok"}) as (address, _), pytest.raises(DxPilotError, match="any proxy"):
        download(f"{address}/file", tmp_path / "file")
