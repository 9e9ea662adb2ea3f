"""Has a model put a sentence into a `Rule`, in a call of its own."""
