"""What changes in play from one game to another. `games.compare` has all of it."""
