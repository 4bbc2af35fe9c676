"""Exports and imports, which span the device and its groups. See docs/formats.md."""
