"""From a computation to launches."""
