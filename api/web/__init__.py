"""What the HTTP routes and the console share."""
