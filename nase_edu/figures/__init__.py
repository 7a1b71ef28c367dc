"""The drawing behind particular notebooks. Their mathematics stays in the cells."""
