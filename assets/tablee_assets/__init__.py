"""Tablée's sprites, sounds, GUI theme and translations. Internal to the client: files may move."""

from pathlib import Path

__all__: list[str] = []

ROOT = Path(__file__).parent
