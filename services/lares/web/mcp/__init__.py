"""Lares as an MCP server, at /v1/mcp."""
