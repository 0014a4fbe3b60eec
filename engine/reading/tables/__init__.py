"""The one reader of tables: corpora, gold files, metadata and termbases."""
