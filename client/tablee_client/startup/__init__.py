"""Starting the window, and running its frames."""
