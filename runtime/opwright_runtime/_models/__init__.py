"""Model files: read into one graph form, planned through adapters, rewritten, and run natively."""
