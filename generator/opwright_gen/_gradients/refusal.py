"""Why some equations have no derived gradient."""


class NotDerivable(Exception):
    """Its message completes "It has no gradient, since ..."."""
