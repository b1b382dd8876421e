"""Marks: how they come about, the gradebook, overrides and regrades."""
