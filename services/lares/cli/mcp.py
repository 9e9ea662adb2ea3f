"""`lares mcp`."""

from typing import Any, Literal
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client, given
from lares.cli.consent import unseen
from lares.cli.options import Flag
from lares.cli.tables import print_json

mcp = App(name="mcp", help="MCP servers whose tools the LLM may call.")


def _path(server: str) -> str:
    return f"/api/mcp-servers/{quote(server, safe='')}"


def _show(server: dict[str, Any]) -> None:
    about = [
        server["url"] or server["program"],
        server["owner"] and f"{server['owner']}'s",
        server["believed"] and "believed",
    ]
    print(f"{server['id']}: {', '.join(filter(None, about))}")
    for tool in server["tools"]:
        reads = " [reads]" * tool["reads"]
        print(f"  {tool['use']:4}  {tool['id']}({tool['arguments']}){reads}: {tool['about']}")


@mcp.default
@mcp.command(name="list")
def list_servers(*, json: Flag = False) -> None:
    """Show the servers, and each tool as the LLM is told of it."""
    found = Client.configured().call("GET", "/api/mcp-servers")
    if json:
        print_json(found)
    elif not found:
        print("There are no MCP servers. See `lares mcp add --help`.")
    for server in () if json else found:
        _show(server)


@mcp.command(name=["add", "set"])
def put_server(
    server: str,
    url: str | None = None,
    /,
    *,
    program: str | None = None,
    key: Flag = False,
    owner: str | None = None,
    believed: bool | None = None,
) -> None:
    """Add a server, or change one, and fetch its tools.

    Parameters
    ----------
    server
        Its id, such as weather.
    url
        Its Streamable HTTP address.
    program
        In place of a URL: the name of a program in the data folder's home/mcp.
    key
        Type its token unseen, or pipe it in.
    owner
        The one person who may use it.
    believed
        Its results hold no outsider's text, so they do not taint a conversation.
    """
    secret = unseen("Key") if key else None
    change = given(url=url, program=program, key=secret, owner=owner, believed=believed)
    _show(Client.configured().call("PUT", _path(server), change))


@mcp.command(name="tool")
def use_tool(server: str, tool: str, use: Literal["off", "ask", "free"], /) -> None:
    """Hide a tool from the LLM, have each call confirmed, or let it be called freely."""
    _show(Client.configured().call("PUT", f"{_path(server)}/tools/{quote(tool, safe='')}", {"use": use}))


@mcp.command(name="remove")
def remove_server(server: str, /) -> None:
    """Forget a server, with its key."""
    Client.configured().call("DELETE", _path(server))
    print(f"Removed {server}.")
