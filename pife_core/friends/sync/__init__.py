"""Keeps a sealed copy of each group's ledger on the relays, with no input or output. See docs/relays.md.

`sync` has a `channel` for each link in use, and that has a `shelf` for each relay, which holds `slots`.
`writing` chooses the next slot to write.
"""
