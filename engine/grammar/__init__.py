"""Parts of speech, and the raw noun phrases that they form."""
