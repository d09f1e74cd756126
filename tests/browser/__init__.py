"""Tests in a real browser. As a package, they can share one and close it after the last."""
