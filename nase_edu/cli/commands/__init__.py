"""One module for each subcommand; each exposes `command`."""
