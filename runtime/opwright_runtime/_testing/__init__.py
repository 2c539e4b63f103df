"""Tests any op against its reference, from its signature alone."""

from .checking import Checker
from .findings import Finding, Report

__all__ = ["Checker", "Finding", "Report"]
