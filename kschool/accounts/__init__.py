"""Who is learning: users, and the learners that own all work."""
