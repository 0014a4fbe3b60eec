"""Aligned text: segments with their translations, and the equivalents of a term."""
