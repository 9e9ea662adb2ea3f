"""Facts, profiles and whispers, and recalling them."""
