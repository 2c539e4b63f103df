"""Prints checked specs as the files of a package, and writes those files."""
