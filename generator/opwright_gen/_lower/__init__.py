"""From checked equations to stages, the one form that every schedule reads."""
