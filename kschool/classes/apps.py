from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "kschool.classes"

    def ready(self) -> None:
        from kschool.classes import disclosure, leaving  # noqa: F401
        from kschool.classes.class_copies import assigned
        from kschool.classes.practice import withheld_from_practice
        from kschool.learn.assigned import find_assigned
        from kschool.learn.withholding import find_withheld

        find_assigned.connect(assigned)
        find_withheld.connect(withheld_from_practice)
