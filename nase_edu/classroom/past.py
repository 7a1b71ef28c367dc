"""The classes on this computer, for the class results notebook."""

from nase_edu.hosts.classroom.past import results_to_open

__all__ = ["results_to_open"]
