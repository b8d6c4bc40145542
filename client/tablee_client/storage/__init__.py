"""What this machine keeps: settings, profiles, past games and record files."""
