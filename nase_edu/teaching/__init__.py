"""Courses, lessons and exercises: how answers are marked, and what a learner has done."""
