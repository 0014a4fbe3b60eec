"""Scoring the open corpus against gold data."""
