"""Installing and updating a hub. Only the standard library, since it runs where there is no environment."""
