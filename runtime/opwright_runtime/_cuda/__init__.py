"""A GPU as a device, with the same parts as the CPU."""
