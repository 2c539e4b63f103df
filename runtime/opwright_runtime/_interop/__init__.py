"""Other libraries' arrays and interfaces. Each part is imported when it is first needed."""
