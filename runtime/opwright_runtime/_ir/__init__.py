"""The records in which the generator, plans, passes and devices speak, and arithmetic on them."""
