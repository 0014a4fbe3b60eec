"""The most that reading accepts. Each limit lies well above real use."""

MAX_FILE_BYTES = 2 << 30
MAX_PACKING_DEPTH = 4
MAX_ARCHIVE_MEMBERS = 1_000_000
