"""From the names a user gives to documents of plain text."""
