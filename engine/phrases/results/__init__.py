"""The answers about a noun phrase."""
