"""Lessons: plain text files whose figures and numbers the engine fills in."""
