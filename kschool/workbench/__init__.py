"""The editor, terminal and timeline around the board: the playground, and what lessons and quizzes embed."""
