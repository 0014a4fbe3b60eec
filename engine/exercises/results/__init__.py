"""Exercises, and the test of a student's answer."""
