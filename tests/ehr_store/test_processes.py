"""What a crash, a full disk, a second import and a server's restart do, with real processes."""

import json
import os
import resource
import socket
import sqlite3
import ssl
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

from ehr_store.store import RecordStore
from kg_builder.reading.types import Patient
from tests.ehr_store.helpers import COMMAND, all_bytes, found, load, many, record, run, table, totals

ROWS = 5200  # more than one batch


def start(*arguments):
    return subprocess.Popen([*COMMAND, *map(str, arguments)], stdout=subprocess.PIPE, text=True)


def wait_for(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.002)


def is_sound(store, count):
    with closing(sqlite3.connect(store.database.path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert found(store, "cough fever nausea")
    return (store.count(), store.index.view.counts) == (count, {"site": count})


def test_an_import_killed_while_saving_and_while_indexing_resumes(store, tmp_path):
    file = table(tmp_path / "visits.csv", ROWS)
    load(store, "diagnosis,symptoms\nPneumonia,cough")
    store.close()
    journal = Path(f"{store.database.path}-journal")
    for moment in (journal.exists, lambda: (state := store.index.state()) and state.writing):
        with start("import", file) as process:
            wait_for(moment, process)
            process.kill()
        assert store.count() >= 1
    assert totals(run("import", file)) == {"added": 0, "updated": 0, "unchanged": ROWS, "rejected": 0}
    assert is_sound(store, ROWS + 1)


def test_an_import_that_runs_out_of_disk_says_so_and_resumes(store, tmp_path):
    file = table(tmp_path / "visits.csv", ROWS)
    for size in (200_000, 3_000_000):  # too little for the records, then for the index
        result = run("import", file, preexec_fn=lambda n=size: resource.setrlimit(resource.RLIMIT_FSIZE, (n, n)))
        assert result.returncode == 1
        assert "disk" in result.stderr.splitlines()[-1] and "Traceback" not in result.stderr
        assert store.count() == (0 if size == 200_000 else ROWS)
    assert totals(run("import", file))["unchanged"] == ROWS
    assert is_sound(store, ROWS)


def test_imports_at_once_add_each_record_once(store, tmp_path):
    shared, own = table(tmp_path / "a.csv", 1500), table(tmp_path / "b.csv", 1000, prefix="w")
    with start("import", shared) as first, start("import", shared, own) as second:
        added = [json.loads(each.communicate()[0].splitlines()[-1])["added"] for each in (first, second)]
    assert sum(added) == 2500
    assert is_sound(store, 2500)


def test_an_open_store_sees_what_another_process_adds_and_deletes(store, home, tmp_path):
    store.add(many(2100))
    assert found(store, "jaundice") == []
    file = tmp_path / "new.csv"
    file.write_text("patient id,diagnosis,note\nP-77,Pneumonia,Jaundice. Keeps seventeen ferrets.\n")
    totals(run("import", file))
    (added,) = store.search(["jaundice"], [], Patient(), origins=["site"])
    vector = store.database.read("SELECT note_vector FROM records WHERE id = ?", [added.record.id])[0][0]
    traces = [b"ferrets", added.record.id.encode(), added.record.patient_key.encode(), *filter(None, [vector])]
    assert all(trace in all_bytes(home) for trace in traces)

    assert totals(run("delete", "p-77", "--json")) == {"deleted": 1}
    assert found(store, "jaundice") == []
    assert not any(trace in all_bytes(home) for trace in traces)
    assert store.index.state().counts == {"site": 2100}


def test_a_backup_restores_the_records_and_their_key_in_another_home(store, tmp_path, monkeypatch):
    file, copy = table(tmp_path / "visits.csv", 20), tmp_path / "backup.sqlite"
    load(store, file.read_bytes())
    assert run("backup", copy).returncode == 0
    exported = run("export").stdout
    ids = [json.loads(line)["id"] for line in exported.splitlines()]
    assert ids == sorted(ids) and len(ids) == 20
    monkeypatch.setenv("DXPILOT_HOME", str(tmp_path / "other"))
    assert run("restore", copy).returncode == 0
    assert run("export").stdout == exported
    assert RecordStore().key("a patient") == store.key("a patient")


def test_a_store_of_a_newer_version_is_refused_untouched(store, tmp_path):
    store.add([record("a", "cough")], index=False)
    store.database.read("PRAGMA user_version = 99")
    store.close()
    before = all_bytes(store.folder)
    for arguments in (["import", table(tmp_path / "visits.csv", 2)], ["delete", "a"], ["reindex"]):
        result = run(*arguments)
        assert result.returncode and "newer DxPilot" in result.stderr and result.stderr.count("\n") == 1
    assert all_bytes(store.folder) == before


@contextmanager
def chroma_server(folder, port):
    def answers():
        time.sleep(0.05)  # or the asking takes the core that the server needs to start
        try:
            return httpx.get(f"http://127.0.0.1:{port}/api/v2/heartbeat", trust_env=False, verify=False).is_success
        except httpx.HTTPError:
            return False

    command = [Path(sys.executable).with_name("chroma"), "run", "--path", folder, "--host", "127.0.0.1"]
    with subprocess.Popen([*command, "--port", str(port)], stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(answers, process)
            yield
        finally:
            process.kill()


@contextmanager
def tls_front(folder, port):
    """Yield an HTTPS address in front of a port of this machine, and its self-signed certificate."""
    certificate, key = folder / "tls.crt", folder / "tls.key"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate]
    names = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request, *names], check=True, capture_output=True)

    class Forward(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            answer = client.request(self.command, self.path, content=body, headers={"Content-Type": "application/json"})
            self.send_response_only(answer.status_code)
            self.end_headers()
            self.wfile.write(answer.content)

        do_POST = do_GET

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with (
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
        ThreadingHTTPServer(("127.0.0.1", 0), Forward) as server,
    ):
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"https://127.0.0.1:{server.server_port}", certificate
        finally:
            server.shutdown()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def test_a_chroma_server_over_https_is_trusted_through_ssl_cert_file(store, tmp_path):
    store.add(many(3), index=False)
    port = free_port()
    with chroma_server(tmp_path / "server", port), tls_front(tmp_path, port) as (url, certificate):
        environment = os.environ | {"DXPILOT_RECORDS_CHROMA_URL": url}
        assert "SSL_CERT_FILE" in run("reindex", env=environment).stderr
        assert run("reindex", env=environment | {"SSL_CERT_FILE": str(certificate)}).returncode == 0
    assert store.index.state().counts == {"site": 3}


def test_the_index_lives_on_a_chroma_server_through_its_restart(store, tmp_path, monkeypatch, caplog):
    port = free_port()
    monkeypatch.setenv("DXPILOT_RECORDS_CHROMA_URL", f"http://127.0.0.1:{port}")
    monkeypatch.setenv("DXPILOT_RECORDS_EXACT_BELOW", "10")
    monkeypatch.setattr("ehr_store.search.searcher._RETRY_SECONDS", 0)
    with closing(RecordStore()) as served:
        with chroma_server(tmp_path / "server", port):
            totals(run("import", table(tmp_path / "visits.csv", 200)))
            expected = found(served, "cough fever nausea")
            build = served.index.view.build
            assert [path.name for path in served.index.folder.iterdir()] == ["state.json"]
        assert found(served, "cough fever nausea") == expected
        assert "does not answer" in caplog.text
        with chroma_server(tmp_path / "server", port):
            caplog.clear()
            assert found(served, "cough fever nausea") == expected
            assert (served.index.view.build, caplog.text) == (build, "")
        assert b"Pneumonia" not in all_bytes(tmp_path / "server")
        with chroma_server(tmp_path / "emptied", port):
            assert found(served, "cough fever nausea") == found(served, "cough fever nausea") == expected
            assert served.index.view.build != build
