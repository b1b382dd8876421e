from django.dispatch import Signal

marks_changed = Signal()
"""A change of settings may have altered the marks of `assignments`, a list of ids.

It is sent inside the change's transaction, which is rolled back if the change was only being tried out.
"""
