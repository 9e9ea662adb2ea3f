"""A real MCP server, made with the SDK. `python mcp_server.py LOG [PORT]`: on stdio, or over HTTP."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def served(log, port):
    with subprocess.Popen(
        [sys.executable, "-P", __file__, log, str(port)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            for _ in range(600):
                with socket.socket() as knock:
                    if not knock.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            process.kill()


def install(folder, log):
    """As a program in `home`'s folder."""
    (folder / "home" / "mcp").mkdir(exist_ok=True)
    (program := folder / "home" / "mcp" / "notes").write_text(
        f"#!/bin/sh\nexec {sys.executable} -P {__file__} {log}\n"
    )
    program.chmod(0o700)
    return program.name


def main(log, port=None):
    from mcp.server import MCPServer
    from mcp.server.mcpserver import Context
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations

    server, notes = MCPServer("notes"), Path(log)

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    def read_notes(limit: int = 10) -> str:
        """Read the shared notes."""
        return notes.read_text()

    @server.tool(name="addNote")
    def add_note(text: str) -> str:
        """Add a note."""
        if text == "fail":
            raise ToolError("The notebook is full.")
        notes.write_text(f"{notes.read_text()}{text}\n")
        return "Noted."

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    def whoami(ctx: Context) -> str:
        """Tell the key that was given, and any variable of the hub's."""
        request, leaked = (
            ctx.request_context.request,
            [name for name in os.environ if name.startswith("LARES")],
        )
        return request.headers["authorization"] if request else f"{os.environ['MCP_KEY']} {leaked}"

    server.run("streamable-http", port=int(port)) if port else server.run()


if __name__ == "__main__":
    main(*sys.argv[1:])
