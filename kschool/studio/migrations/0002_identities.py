import uuid

from django.db import migrations, models
from django.db.migrations.state import StateApps

import kschool.course.identity


def give_identities(apps: StateApps, schema_editor: object) -> None:
    """Exercises keep their `folder/name`, under which answers and overrides are stored. Each draft gets a new uid."""
    drafts, editions = apps.get_model("studio", "Draft").objects, apps.get_model("studio", "Edition").objects
    editions.filter(author=None).update(uid=models.F("name"))
    for draft in drafts.all():
        draft.uid = str(uuid.uuid4())
        draft.save(update_fields=["uid"])
        for file in draft.files.filter(name__endswith=".yaml").exclude(name__in=["lesson.yaml", "quiz.yaml"]):
            file.uid = f"{draft.name}/{file.name.removesuffix('.yaml')}"
            file.save(update_fields=["uid"])
        editions.filter(versions__draft=draft).update(uid=draft.uid)
        first = draft.versions.order_by("number").first()
        if first:
            # Assigning a quiz can make an edition that is no version. Older ones of this name were a deleted draft's.
            same_name = editions.filter(author=draft.owner_id, name=draft.name)
            same_name.filter(created__gte=first.created).update(uid=draft.uid)
    for pk in list(editions.filter(uid="").values_list("pk", flat=True)):
        editions.filter(pk=pk).update(uid=str(uuid.uuid4()))


class Migration(migrations.Migration):
    dependencies = (("studio", "0001_initial"),)

    operations = (
        migrations.AddField("draft", "uid", models.CharField(default=kschool.course.identity.new_uid, max_length=60)),
        migrations.AddField("draftfile", "uid", models.CharField(blank=True, max_length=121)),
        migrations.AddField("draftfile", "copy_of", models.CharField(blank=True, max_length=121)),
        migrations.AddField("edition", "uid", models.CharField(default="", max_length=60), preserve_default=False),
        migrations.AlterField("edition", "digest", models.CharField(max_length=64)),
        migrations.AddConstraint(
            "edition", models.UniqueConstraint(fields=("digest", "uid"), name="one_edition_of_each_content")
        ),
        migrations.RunPython(give_identities, migrations.RunPython.noop),
    )
