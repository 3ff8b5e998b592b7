"""Asking one question and explaining its answer, on a screen or on paper. It has no addresses."""
