"""One view for each tab."""
