import pytest

from copilot_app.operations.sign_in import (
    AccessSettings,
    Attendance,
    NotAdmitted,
    SignIn,
    User,
    access_settings,
    check_listening,
    from_claims,
    from_headers,
)
from kg_builder.runtime.errors import InputError

SITE = AccessSettings(administrators=("Ada@example.org", "group:Informatics"), clinicians=("group:doctors",))
OIDC = {
    "sign_in": "oidc",
    "url": "https://dxpilot.example.org",
    "oidc_issuer": "https://id.example.org/staff",
    "oidc_client_id": "dxpilot",
    "oidc_client_secret": "hush",
}


@pytest.mark.parametrize(
    ("claims", "role"),
    [
        ({"email": "ADA@example.org"}, "administrator"),
        ({"email": "ben@example.org", "groups": ["doctors", "informatics"]}, "administrator"),
        ({"email": "ben@example.org", "groups": "doctors"}, "clinician"),
        ({"email": "ben@example.org", "groups": ["doctors", "ada@example.org"]}, "clinician"),
        ({"email": "ben@example.org", "groups": ["porters"]}, None),
        ({"email": "ada@example.org", "email_verified": False}, None),
        ({"email": "group:informatics"}, None),
        ({"email": "local", "groups": ["doctors"]}, None),
        ({"groups": ["doctors"]}, None),
    ],
)
def test_a_role_comes_from_a_name_or_a_group(claims, role):
    if role:
        assert from_claims(claims, SITE) == User(claims["email"].lower(), role)
    else:
        with pytest.raises(NotAdmitted):
            from_claims(claims, SITE)


def test_a_header_counts_only_if_it_is_named_and_sent_once():
    sent, anyone = (
        {"X-Forwarded-User": ["ben"], "X-Groups": ["a, informatics"]},
        SITE.model_copy(update={"clinicians": ()}),
    )
    assert from_headers(sent.get, anyone).role == "clinician"
    assert from_headers(sent.get, anyone.model_copy(update={"proxy_groups_header": "X-Groups"})).role == "administrator"
    for names in ([], [" "], ["ada@example.org", "ben"]):
        with pytest.raises(NotAdmitted):
            from_headers({"X-Forwarded-User": names}.get, anyone)


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"sign_in": "password"}, "sign_in"),
        ({"sign_in": "none"}, "url"),
        ({"url": ""}, "url"),
        ({"url": "http://dxpilot.example.org"}, "url"),
        ({"url": "https://example.org/dxpilot"}, "url"),
        ({"oidc_issuer": "https://[oops"}, "oidc_issuer"),
        ({"oidc_client_secret": ""}, "oidc_client_secret"),
        ({"oidc_scopes": "email"}, "oidc_scopes"),
        ({"idle_minutes": "nan"}, "idle_minutes"),
        ({"sign_in": "proxy", "proxy_sign_out_url": "javascript:void(0)"}, "proxy_sign_out_url"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, changes, key):
    for name, value in (OIDC | changes).items():
        monkeypatch.setenv(f"DXPILOT_ACCESS_{name.upper()}", value)
    with pytest.raises(InputError, match=rf"access\.{key} "):
        access_settings()


def test_only_oidc_may_listen_beyond_loopback():
    check_listening("0.0.0.0", AccessSettings(**OIDC))
    for mode in ("none", "proxy"):
        check_listening("::1", AccessSettings(sign_in=mode))
        for address in ("0.0.0.0", "::", "", "ward-7"):
            with pytest.raises(InputError):
                check_listening(address, AccessSettings(sign_in=mode))


def test_a_sign_in_that_has_lapsed_or_ended_never_comes_back():
    now = [0.0]
    attendance, idle, busy, ended = Attendance(100, lambda: now[0]), *(SignIn(key, 0) for key in "abc")
    assert [attendance.use(each) for each in (idle, busy, ended, busy)] == [True, True, True, False]
    assert attendance.end(ended) and not attendance.end(ended)
    for now[0] in (60, 120, 180):
        attendance.use(SignIn("a newcomer, who makes it forget", now[0]))
        attendance.use(busy), attendance.use(ended)
        assert [attendance.is_live(each) for each in (idle, busy, ended)] == [now[0] < 100, True, False]
    attendance.use(idle)
    assert not attendance.is_live(idle)
    assert not attendance.is_live(SignIn("an old cookie, never seen", 0))
