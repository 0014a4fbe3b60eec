"""The corpus lines behind a word, a phrase or a count."""
