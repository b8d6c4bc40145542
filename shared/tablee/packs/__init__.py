"""Internal: people's own cards and maps. docs/packs.md describes the format."""
