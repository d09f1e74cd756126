"""Personal homework: set it for a class, and mark what comes back."""
