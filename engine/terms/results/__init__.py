"""The answers about terms."""
