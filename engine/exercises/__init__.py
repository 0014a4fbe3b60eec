"""Exercises for a class, drawn from the open corpus."""
