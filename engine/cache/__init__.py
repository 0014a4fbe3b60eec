"""Tables of arrays kept on disk between runs."""
