"""Where the research agent may connect: to the internet, and never to this machine or its networks."""

import asyncio
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from lares.runtime.trouble import Trouble


def own_networks() -> list[IPv4Network]:
    addresses = (each for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4)
    return [IPv4Network((each.ip, each.network_prefix), strict=False) for each in addresses]


def is_global(address: IPv4Address) -> bool:
    return (
        address.is_global and not address.is_multicast and not any(address in each for each in own_networks())
    )


async def resolve(host: str) -> list[IPv4Address]:
    """IPv4 alone: over IPv6 the house's own devices have global addresses."""
    found = await asyncio.get_running_loop().getaddrinfo(
        host, None, family=socket.AF_INET, type=socket.SOCK_STREAM
    )
    return [IPv4Address(each[4][0]) for each in found]


async def address_of(host: str) -> IPv4Address:
    """The connection is made to this very address, so that a second look-up cannot give another."""
    try:
        addresses = await resolve(host)
    except (OSError, UnicodeError) as error:
        raise Trouble("The name has no IPv4 address.") from error
    if not addresses or not all(map(is_global, addresses)):
        raise Trouble("The address is not on the internet.")
    return addresses[0]
