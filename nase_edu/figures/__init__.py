"""Every picture that is not an Altair chart, and the sentences that explain a turn."""
