"""This package works out marks, and has the gradebook, overrides and regrades."""
