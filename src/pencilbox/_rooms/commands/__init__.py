"""Everything that a device can ask which changes a room, each with what it does."""
