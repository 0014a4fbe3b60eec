"""What opens on top of the views."""
