"""A terminologist's decisions, kept in plain text and apart from the cache."""
