"""The answers about documents and parts of a corpus."""
