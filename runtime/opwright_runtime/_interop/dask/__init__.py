"""Ops on Dask arrays. Only a call that is given one imports this."""
