"""Who is where, and who could overhear."""
