"""The recipes: one module for each lesson, from easy to hard."""
