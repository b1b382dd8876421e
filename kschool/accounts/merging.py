"""Work that was done without an account can be merged into one."""

from django.db import transaction
from django.dispatch import Signal

from kschool.accounts.models import Learner, User

pre_merge = Signal()
"""It is sent with two learners, `source` and `target`. A receiver settles where their rows would collide."""


@transaction.atomic
def merge_into_account(anonymous: Learner, user: User) -> None:
    source = Learner.objects.select_for_update().filter(pk=anonymous.pk, user=None).first()
    if source is None:  # Another request has merged it.
        return
    target = Learner.objects.select_for_update().get_or_create(user=user)[0]
    pre_merge.send(Learner, source=source, target=target)
    for relation in Learner._meta.related_objects:
        field = relation.field
        field.model._base_manager.filter(**{field.name: source}).update(**{field.name: target})
    source.delete()
