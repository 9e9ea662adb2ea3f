"""What the routines decide. Each module takes values and returns values."""
