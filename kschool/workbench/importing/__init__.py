"""A real cluster in the playground: its upload, and the panel of its Pending pods."""
