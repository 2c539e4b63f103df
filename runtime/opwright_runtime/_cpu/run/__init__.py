"""Runs launches: the program, its launcher, the threads and the memory of results."""
