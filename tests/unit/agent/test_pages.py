"""The address rule, with a fake resolver and servers on loopback. One loopback address plays the internet."""

import asyncio
import gzip
import ssl
import subprocess
from ipaddress import IPv4Address, IPv4Network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.agent.errands import addresses, pages
from lares.runtime.trouble import Trouble
from tests.rig.web import Site

OUTSIDE = "127.0.0.2"
is_global, resolve = addresses.is_global, addresses.resolve


@pytest.fixture
def names(monkeypatch):
    """Each name's addresses, for one look-up after another."""
    known = {"museum.test": [[OUTSIDE]] * 9, "router.test": [["127.0.0.1"]]}

    async def fake(host):
        if host.endswith(".test"):
            return [*map(IPv4Address, known[host].pop(0))]
        return await resolve(host)  # Only numbers, in their several spellings.

    monkeypatch.setattr(addresses, "resolve", fake)
    monkeypatch.setattr(addresses, "is_global", lambda address: str(address) == OUTSIDE or is_global(address))
    return known


@pytest.fixture
def outside(names):
    with Site(OUTSIDE) as site:
        site.url = f"http://museum.test:{site.port}"
        yield site


@pytest.fixture
def inside():
    with Site() as site:
        site.page("/", "The secret")
        yield site
        assert not site.requests


@pytest.mark.parametrize(
    "network",
    [
        "0.0.0.0/8",
        "10.0.0.0/8",
        "100.64.0.0/10",
        "127.0.0.0/8",
        "169.254.0.0/16",
        "172.16.0.0/12",
        "192.168.0.0/16",
        "198.18.0.0/15",
        "224.0.0.0/3",
    ],
)
@given(st.data())
def test_no_address_of_a_reserved_network_is_global(network, data):
    assert not is_global(data.draw(st.ip_addresses(network=network)))


def test_a_global_address_is_one_unless_this_machine_is_on_its_network(monkeypatch):
    assert is_global(IPv4Address("93.184.216.34"))
    monkeypatch.setattr(addresses, "own_networks", lambda: [IPv4Network("93.184.216.0/24")])
    assert not is_global(IPv4Address("93.184.216.34"))


async def test_a_page_is_read_as_its_main_text_through_a_redirect(outside):
    outside.pages["/"] = 302, {"Location": "hours"}, ""
    outside.page("/hours", "The café closes at six.")
    text = await pages.read(outside.url)
    assert text.startswith("The café closes at six.") and "menu" not in text and "x=1" not in text
    assert outside.requests[-1] == (f"museum.test:{outside.port}", "/hours")


@pytest.mark.parametrize(
    "url",
    [
        "http://router.test:{}/",
        "http://127.0.0.1:{}/",
        "http://2130706433:{}/",
        "http://0x7f.1:{}/",
        "http://[::ffff:127.0.0.1]:{}/",
        "http://[::1]:{}/",
        "http://museum.test@127.0.0.1:{}/",
        "ftp://museum.test:{}/",
        "file:///etc/hostname",
    ],
)
@pytest.mark.parametrize("redirected", [False, True])
async def test_this_machine_is_out_of_reach_however_it_is_spelled(outside, inside, url, redirected):
    outside.pages["/"] = 307, {"Location": url.format(inside.port)}, ""
    with pytest.raises(Trouble):
        await pages.read(outside.url if redirected else url.format(inside.port))


async def test_a_name_with_one_address_inside_is_refused(names, inside):
    names["both.test"] = [[OUTSIDE, "127.0.0.1"]]
    with pytest.raises(Trouble, match="not on the internet"):
        await pages.read(f"http://both.test:{inside.port}/")


async def test_a_name_that_changes_its_address_is_not_followed(names, outside):
    names["museum.test"] = [[OUTSIDE], ["127.0.0.1"]]
    outside.pages["/"] = 302, {"Location": "/again"}, ""
    with pytest.raises(Trouble, match="not on the internet"):
        await pages.read(outside.url)
    assert len(outside.requests) == 1


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ((302, {"Location": "/"}, ""), "too often"),
        ((404, {}, ""), "404"),
        ((200, {"Content-Type": "application/pdf"}, "%PDF"), "not plain text"),
        (
            (200, {"Content-Type": "text/html", "Content-Encoding": "gzip"}, gzip.compress(b"x")),
            "not plain text",
        ),
    ],
)
async def test_what_is_no_page_is_refused_with_its_cause(outside, page, cause):
    outside.pages["/"] = page
    with pytest.raises(Trouble, match=cause):
        await pages.read(outside.url)


async def test_only_the_start_of_a_huge_page_is_taken(outside):
    outside.pages["/"] = (
        200,
        {"Content-Type": "text/plain; charset=latin-1"},
        b"\xe9" * 3 * pages.LARGEST_PAGE,
    )
    assert await pages.read(outside.url) == "é" * pages.LARGEST_PAGE


async def test_a_certificate_is_checked_against_the_name_and_not_the_address(names, monkeypatch, tmp_path):
    file = tmp_path / "pem"
    making = "req -x509 -newkey ed25519 -nodes -subj /CN=museum -addext subjectAltName=DNS:museum.test"
    await asyncio.to_thread(
        subprocess.run, ["openssl", *making.split(), "-keyout", file, "-out", file], check=True
    )
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(file)
    monkeypatch.setattr(pages, "_certificates", lambda: ssl.create_default_context(cafile=file))
    names["other.test"] = [[OUTSIDE]]
    with Site(OUTSIDE, context) as site:
        site.pages["/"] = 200, {"Content-Type": "text/plain"}, "Open."
        assert await pages.read(f"https://museum.test:{site.port}/") == "Open."
        with pytest.raises(Trouble):
            await pages.read(f"https://other.test:{site.port}/")
