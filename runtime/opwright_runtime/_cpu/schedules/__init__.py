"""From a computation to launches, a module or a folder for each schedule."""
