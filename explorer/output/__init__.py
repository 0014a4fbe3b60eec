"""Results as text on a stream, or as files."""
