from django.apps import AppConfig


class LearnConfig(AppConfig):
    name = "kschool.learn"

    def ready(self) -> None:
        from kschool.accounts.merging import pre_merge
        from kschool.learn.merging import merge

        pre_merge.connect(merge)
