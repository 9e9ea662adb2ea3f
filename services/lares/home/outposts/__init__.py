"""Machines and MCP servers, as a back end. Their libraries are loaded only once one is used."""
