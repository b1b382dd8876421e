"""This package uploads a real cluster to the playground, and lists its Pending pods."""
