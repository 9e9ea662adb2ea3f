"""What the house does of its own accord, one small file for each routine."""
