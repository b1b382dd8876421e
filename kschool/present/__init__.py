"""This app serves the front of a room and other sites: embedded examples and live questions."""
