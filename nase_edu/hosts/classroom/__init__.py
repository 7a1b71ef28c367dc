"""A whole class plays one case: a server, and pages for the teacher, the projector and pupils."""
