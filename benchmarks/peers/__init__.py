"""The libraries that Opwright is timed against. Each module imports only its own library."""
