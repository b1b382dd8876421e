"""Where instructors write exercises, lessons and quizzes, and the library from which they assign them."""
