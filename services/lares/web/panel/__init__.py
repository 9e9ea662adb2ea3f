"""The control panel. It is a client of the HTTP API, so it can do only what its visitor's login may."""
