"""The app in a browser, for a class: the server, a guest's visit, and what a guest may do."""
