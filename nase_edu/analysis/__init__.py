"""What can be said about games: one that was played, or thousands that might be."""
