"""The working parts of a room in memory, which `room.py` puts together."""
