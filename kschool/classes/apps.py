from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "kschool.classes"

    def ready(self) -> None:
        from kschool.classes.class_copies import assigned
        from kschool.learn.assigned import find_assigned

        find_assigned.connect(assigned)
