"""The one reader of termbases: for `import`, for `eval terms` and for a stop list."""
