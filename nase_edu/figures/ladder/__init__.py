"""What is shown between the rounds against the opponents."""
