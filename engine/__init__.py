"""Corpus statistics that show their working."""
