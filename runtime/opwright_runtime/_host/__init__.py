"""The machine and the process: the processor, the settings, memory, Ctrl-C and `fork`."""
