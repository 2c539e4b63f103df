"""The small languages inside a spec: plan code, equations and references. Parsed, never run."""
