"""The workbench is the editor, terminal and timeline around the board. Lessons and quizzes embed it."""
