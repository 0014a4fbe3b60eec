"""Terms: which phrases and words a corpus uses as its technical vocabulary, and why."""
