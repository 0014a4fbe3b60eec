"""How each kind of result is laid out, for the console and the app alike."""
