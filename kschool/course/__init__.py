"""Lesson files as typed lessons, and the grading of their exercises. No database and no views."""
