"""The plan side of the irregular ops: one module for each template in templates/cpu/algorithms/."""
