"""Parts and dialogs that several screens use."""
