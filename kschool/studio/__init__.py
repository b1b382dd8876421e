"""In the studio instructors write exercises, lessons and quizzes, and the library from which they assign them."""
