"""Which of the harness's warnings our own ops may have."""


def is_tolerated(op, finding):
    """float32 overflows on the way where the float64 reference does not. Our activations may not."""
    if op.signature.family == "activation" and op.signature.gradient is None:
        return False
    return finding.case in ("extremes", "infinities") or finding.excuse == "at a jump, where rounding decides"
