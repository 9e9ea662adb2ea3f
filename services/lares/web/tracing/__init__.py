"""What passed on the bus, kept for each turn and shown as its reader may see it."""
