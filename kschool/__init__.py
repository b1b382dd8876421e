"""kschool teaches how Kubernetes schedules pods."""
