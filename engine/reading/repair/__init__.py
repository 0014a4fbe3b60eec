"""From text as it was laid out to running prose."""
