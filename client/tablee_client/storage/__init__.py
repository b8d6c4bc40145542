"""Records: keeping them, winding through them, and saying what is wrong with one."""
