"""The classes on this computer, for the class results notebook."""

from nase_edu.hosts.classroom.past import before_and_after, results_to_open

__all__ = ["before_and_after", "results_to_open"]
