"""What a class can do. Each activity is a value, with the moves that lead on and its scenes."""
