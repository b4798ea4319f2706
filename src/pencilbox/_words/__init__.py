"""English words: which are real, how they sound, and which are rude. Knows no game."""
