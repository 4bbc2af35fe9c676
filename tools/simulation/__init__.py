"""A family's phones and relays in one process, on a fast clock. See docs/ledger.md."""
