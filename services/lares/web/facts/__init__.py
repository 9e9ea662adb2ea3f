"""Facts for the API: asking `memory`, and the files that hold them."""
