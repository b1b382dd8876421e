"""Classes, their students, and the lessons and quizzes that they are set."""
