"""This app has everything that a student sees of the course, and the record of their answers."""
