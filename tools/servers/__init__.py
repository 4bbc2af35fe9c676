"""Servers on loopback: the site, and a relay."""
