"""Addresses, the login file, and whom a token is sent to."""

import asyncio
import hashlib
import ssl
import subprocess

import pytest
from websockets.asyncio.server import serve

from lares.cli.client import Client
from lares.client.login import Login, Refused
from lares.runtime import trust
from lares.runtime.trouble import Trouble


@pytest.mark.parametrize(
    "url", ["", "hub:8770", "ftp://hub", "http://", "http://hub:x", "http://a:b@hub", "http://a..b"]
)
def test_a_bad_address_is_refused(url):
    with pytest.raises(Trouble, match="address should be"):
        Login.checked(url, "token")


def test_a_login_is_kept_privately_and_never_shown(tmp_path):
    login = Login.checked("wss://hub:8770/", "secret", "SHA256 Fingerprint=" + ":".join(["AB"] * 32))
    login.write(file := tmp_path / "lares" / "satellite.json")
    assert Login.read(file) == Login("https://hub:8770", "secret", "ab" * 32)
    assert file.stat().st_mode & 0o077 == 0 and "secret" not in repr(login)


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"url": 1, "token": "t"}', b'{"token": "t"}'])
def test_a_damaged_file_says_what_to_do(tmp_path, content):
    (file := tmp_path / "satellite.json").write_bytes(content)
    with pytest.raises(Trouble, match=r"damaged.*satellites pair"):
        Login.read(file)


def test_a_pin_is_never_quietly_ignored():
    with pytest.raises(Trouble, match="needs an https address"):
        trust.context("http://hub", "ab" * 32)


@pytest.fixture
async def server(tmp_path, monkeypatch):
    """Self-signed. It notes each login, and answers a path such as /404 with that status."""
    monkeypatch.delenv("LARES_FINGERPRINT", raising=False)
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hub"
    await asyncio.to_thread(
        subprocess.run,
        [*command.split(), "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    def answer(connection, request):
        server.logins.append(request.headers["Authorization"])
        if request.path[1:].isdecimal():
            response = connection.respond(int(request.path[1:]), "{}")
            response.headers["Location"] = "/"
            return response
        return None

    async with serve(
        lambda each: each.wait_closed(), "127.0.0.1", 0, ssl=context, process_request=answer
    ) as server:
        server.logins, server.url = [], f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        server.pin = hashlib.sha256(ssl.PEM_cert_to_DER_cert(certificate.read_text())).hexdigest()
        yield server


async def test_the_pinned_certificate_is_trusted(server, monkeypatch):
    await (await Login(server.url, "one", server.pin).dial("/", "")).close()
    monkeypatch.setenv("LARES_FINGERPRINT", server.pin)
    assert await asyncio.to_thread(Client(server.url, "two").call, "GET", "/200") == {}
    assert server.logins == ["Bearer one", "Bearer two"]


@pytest.mark.parametrize(("pin", "cause"), [("ab" * 32, "is not the hub's"), ("", "is not trusted")])
async def test_no_token_goes_to_any_other_certificate(server, monkeypatch, pin, cause):
    with pytest.raises(trust.Impostor, match=cause):
        await Login(server.url, "one", pin).dial("/", "")
    monkeypatch.setenv("LARES_FINGERPRINT", pin)
    with pytest.raises(trust.Impostor, match=cause):
        await asyncio.to_thread(Client(server.url, "two").call, "GET", "/200")
    assert server.logins == []


@pytest.mark.parametrize(
    ("status", "cause"), [(401, "refused the token"), (404, "not Lares"), (302, "not Lares")]
)
async def test_each_refusal_has_its_cause(server, status, cause):
    with pytest.raises(Trouble, match=cause) as caught:
        await Login(server.url, "one", server.pin).dial(f"/{status}", "")
    assert isinstance(caught.value, Refused) == (status == 401) and len(server.logins) == 1
