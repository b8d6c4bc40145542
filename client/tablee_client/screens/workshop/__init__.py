"""Making, editing and sharing packs."""
