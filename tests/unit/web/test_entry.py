"""Passwords, sessions, limits and certificates, on a clock of the test's own."""

import hashlib
import ssl
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lares.web
from lares.runtime import trust
from lares.runtime.storage import open_database
from lares.runtime.trouble import Trouble
from lares.web import passwords
from lares.web.certificates import Certificates
from lares.web.invitation import invitation
from lares.web.logins import DAY, MOST_SESSIONS, Logins
from lares.web.throttle import Throttle, Throttled, source
from lares_contracts.base import now
from lares_contracts.settings import Person, Settings

ANA = Person(id="ana", name="Ana", role="owner")


def test_a_password_matches_however_its_letters_were_composed():
    kept = passwords.hashed("caf\u00e9 au lait 🏠")
    assert passwords.matches("cafe\u0301 au lait 🏠", kept) and not passwords.matches("cafe au lait 🏠", kept)
    assert not passwords.matches("\ud800", passwords.NOBODYS)


@pytest.mark.parametrize("weak", ["", "nine char", "a" * 20, "1234567890", "Password123", "abcd" * 65])
def test_a_weak_or_endless_password_is_refused(weak):
    with pytest.raises(Trouble):
        passwords.hashed(weak)


@given(st.lists(st.floats(0, 20), max_size=60))
def test_no_pattern_of_tries_beats_the_rate(gaps):
    throttle, at, passed = Throttle(3, 10), 0, []
    for gap in gaps:
        try:
            throttle.check("key", at := at + gap)
        except Throttled as refusal:
            assert refusal.seconds <= 11
        else:
            throttle.spend("key", at)
            passed.append(at)
    assert all(len(passed) - n <= 3.001 + (passed[-1] - first) / 10 for n, first in enumerate(passed))


def test_one_machines_addresses_count_as_one():
    assert source("2001:db8::1") == source("2001:db8::2") != source("2001:db8:0:1::1")
    assert source("::ffff:192.0.2.1") == source("192.0.2.1") != source("::ffff:192.0.2.2")


def test_sessions_survive_a_restart_and_end_when_idle_old_or_too_many(tmp_path):
    clock = [0]

    def start():
        database = open_database(tmp_path / "web.db", Path(lares.web.__file__).with_name("migrations"))
        return Logins(database, lambda: Settings(people=[ANA]), lambda: clock[0])

    (logins := start()).give("ana", "hash")
    idle, used = (logins.open(ANA, "", "") for _ in range(2))
    logins = start()
    for day in range(20, 365, 20):
        clock[0] = day * DAY
        assert logins.bearer(used).login == ANA
    clock[0] = 366 * DAY
    assert not logins.bearer(idle) and not logins.bearer(used)
    for _ in range(MOST_SESSIONS + 2):
        latest = logins.open(ANA, "", "")
    assert len(logins.sessions("ana")) == MOST_SESSIONS and logins.bearer(latest)


def shown_to(client, certificates, name="localhost"):
    """The fingerprint that a client meets in a real handshake."""
    up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
    asking, answering = client.wrap_bio(down, up, server_hostname=name), None
    while True:
        try:
            asking.do_handshake()
            return hashlib.sha256(asking.getpeercert(binary_form=True)).hexdigest()
        except ssl.SSLWantReadError:
            if not answering:
                up.write(greeting := up.read())
                answering = certificates.for_greeting(greeting).wrap_bio(up, down, server_side=True)
            with pytest.raises(ssl.SSLWantReadError):
                answering.do_handshake()


def test_the_certificate_is_renewed_only_for_age_or_a_new_name_and_pins_last(tmp_path, monkeypatch):
    monkeypatch.delenv("LARES_NAMES", raising=False)
    certificates = Certificates(tmp_path, now())
    first = certificates.current.fingerprint
    assert Certificates(tmp_path, now() + timedelta(days=700)).current.fingerprint == first
    monkeypatch.setenv("LARES_NAMES", "Hub.example.org, 192.0.2.5")
    certificates.refresh(now())
    trusting = ssl.create_default_context(cafile=tmp_path / "certificates" / "0002.pem")
    second = shown_to(trusting, certificates, "hub.example.org")
    assert first != second == shown_to(trusting, certificates, "192.0.2.5")
    certificates.refresh(now() + timedelta(days=800))
    assert certificates.current.fingerprint not in (first, second)
    pinned = trust.context("https://hub", first)
    assert shown_to(pinned, certificates) == first


def test_the_owners_certificate_is_used_and_a_bad_one_is_named(tmp_path, monkeypatch):
    theirs = Certificates(tmp_path / "theirs", now()).current.fingerprint
    monkeypatch.setenv("LARES_CERTIFICATE", str(file := tmp_path / "theirs" / "certificates" / "0001.pem"))
    certificates = Certificates(tmp_path, now())
    file.write_text("half written")
    with pytest.raises(Trouble, match="LARES_CERTIFICATE"):
        certificates.refresh(now())
    assert (certificates.current.fingerprint, certificates.current.made_here) == (theirs, False)


def test_the_printed_links_carry_the_code_and_the_fingerprint(tmp_path, monkeypatch):
    for name, value in {"HOST": "0.0.0.0", "NAMES": "hub.example.org", "WEB_PORT": "8000"}.items():
        monkeypatch.setenv(f"LARES_{name}", value)
    certificates = Certificates(tmp_path, now())
    words = " ".join(invitation("ab-cd", certificates)).split()
    links = {"http://127.0.0.1:8000/welcome#ab-cd", "https://hub.example.org:8000/welcome#ab-cd"}
    assert {*links, certificates.current.shown} <= {*words}
