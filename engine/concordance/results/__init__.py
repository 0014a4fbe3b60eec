"""The answers to a search."""
