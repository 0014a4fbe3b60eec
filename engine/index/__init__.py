"""The corpus as arrays of positions."""
