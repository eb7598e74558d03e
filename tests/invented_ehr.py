"""An invented EHR on loopback, with one invented patient."""

import base64
import hashlib
import json
import time
from contextlib import contextmanager
from datetime import date
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

from joserfc.jwk import ECKey, KeySet

from tests.loopback import serving

PATIENT = {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1960-05-01"}
PATIENT["name"] = [{"given": ["Ottoline"], "family": "Quennell"}]  # invented


def observation(loinc, value, unit):
    return {
        "resourceType": "Observation",
        "subject": {"reference": "Patient/p"},
        "effectiveDateTime": date.today().isoformat(),
        "code": {"coding": [{"system": "http://loinc.org", "code": loinc}]},
        "valueQuantity": {"value": value, "code": unit},
    }


def bundle(*resources, following=None):
    links = [{"relation": "next", "url": following}] if following else []
    return {"resourceType": "Bundle", "link": links, "entry": [{"resource": each} for each in resources]}


@contextmanager
def invented_ehr(home, other_settings=""):
    """`answers` maps a kind of resource to its answer, to an HTTP status, to seconds of silence, or to a
    function that gives one of these for the query. A search of Observations by their codes is the kind "by code".
    """
    state = SimpleNamespace(key=ECKey.generate_key("P-384", auto_kid=True), asked=[], challenge="")
    state.context = {"patient": "p"}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append((self.command, self.path))
            if self.path.startswith("/authorize"):
                return self.authorize(dict(parse_qsl(urlsplit(self.path).query)))
            kind = "by code" if "&code=" in self.path else urlsplit(self.path).path.split("/")[2]
            answer = state.answers.get(kind, bundle())
            if callable(answer):
                answer = answer(dict(parse_qsl(urlsplit(self.path).query)))
            if isinstance(answer, float):
                return time.sleep(answer)
            allowed = self.headers.get("Authorization") == "Bearer access" or "." in self.path.split("?")[0]
            self.reply(answer if allowed else 401)

        def authorize(self, asked):
            state.challenge = asked["code_challenge"]
            self.send_response(302)
            self.send_header("Location", f"{asked['redirect_uri']}?code=c&state={asked['state']}")
            self.end_headers()

        def do_POST(self):
            form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
            proof = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest()).decode()
            self.reply({"access_token": "access"} | state.context if proof.rstrip("=") == state.challenge else 400)

        def reply(self, answer):
            self.send_response(answer if isinstance(answer, int) else 200)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

        def log_message(self, *args):
            pass

    with serving(Handler) as address:
        state.url = f"{address}/fhir"
        note = base64.b64encode(b"Ottoline Quennell is short of breath.").decode()
        linked = {"resourceType": "DocumentReference", "content": [{"attachment": {"url": "Binary/b"}}]}
        state.answers = {
            ".well-known": {"authorization_endpoint": f"{address}/authorize", "token_endpoint": f"{address}/token"},
            "keys.json": KeySet([state.key]).as_dict(private=False),
            "Patient": PATIENT,
            "Observation": bundle(observation("8867-4", 135, "/min"), following=f"{state.url}/page2"),
            "page2": bundle(observation("59408-5", 82, "%")),
            "DocumentReference": bundle(linked),
            "Binary": {"resourceType": "Binary", "id": "b", "contentType": "text/plain", "data": note},
        }
        (home / "settings.toml").write_text(
            f'{other_settings}[ehr]\ntimeout_s = 2\n[[ehr.systems]]\nfhir_url = "{state.url}"\nclient_id = "dxpilot"\n'
            f'cds_issuer = "the-ehr"\ncds_keys = "{state.url}/keys.json"\n'
        )
        yield state
