"""What every game offers, and one folder a game."""
