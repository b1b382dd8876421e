"""This app has classes, their students, and the lessons and quizzes that they are set."""
