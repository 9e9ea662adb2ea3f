"""What Lares says about loops: a rule read back, the answer to an order, and an item of the inbox."""
