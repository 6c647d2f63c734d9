"""The application service, and the HTTP routes and console over it."""
