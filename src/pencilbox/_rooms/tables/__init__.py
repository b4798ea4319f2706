"""Who sits where, and what they play. Nothing here waits, saves or sends."""
