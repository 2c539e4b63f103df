"""Graphs, plans and packed weights in the disk cache, so that a new process neither reads nor plans again."""
