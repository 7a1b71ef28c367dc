"""A released name for part of `hosts.classroom`."""
