"""Tools whose results go back to the model: snippets, research and MCP. Each is off until it is set up."""
