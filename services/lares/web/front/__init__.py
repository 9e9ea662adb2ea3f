"""The only pages that a stranger sees: plain forms, which load nothing of the panel."""
