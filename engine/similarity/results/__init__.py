"""The answers about words."""
