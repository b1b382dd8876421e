"""Endless practice: generated questions, chosen by how firm each of a learner's skills is."""
