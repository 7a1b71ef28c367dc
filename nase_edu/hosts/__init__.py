"""Where panels and figures are shown. No host imports another."""
