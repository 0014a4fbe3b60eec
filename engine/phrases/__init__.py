"""Noun phrases: their counts, and the ladder that brackets them."""
