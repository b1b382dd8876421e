"""The lessons use these template tags."""
