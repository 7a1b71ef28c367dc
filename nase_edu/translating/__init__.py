"""Finding all that there is to translate, and keeping a catalogue up to date with it."""
