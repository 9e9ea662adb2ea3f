"""Each module here declares its pages with `@page`."""
