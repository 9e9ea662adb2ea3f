"""The routines that come with Lares. Each module here declares one."""
