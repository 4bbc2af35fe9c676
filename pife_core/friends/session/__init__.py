"""This device at one link: a state machine that is told an event and the time, and is guest or host.

It has no input or output. Its answer says what to show, what to send, and when it next wants the time.
"""
