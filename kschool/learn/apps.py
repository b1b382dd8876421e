from django.apps import AppConfig


class LearnConfig(AppConfig):
    name = "kschool.learn"

    def ready(self) -> None:
        from kschool.accounts.bringing import merging
        from kschool.learn.merging import merge

        merging.connect(merge)
