"""From YAML files to checked, immutable specs."""
