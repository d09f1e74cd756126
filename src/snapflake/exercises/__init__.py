"""Questions that answer back."""
