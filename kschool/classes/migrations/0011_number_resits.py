from collections import Counter

from django.apps.registry import Apps
from django.db import migrations


def number_resits(apps: Apps, _schema_editor: object) -> None:
    seen: Counter[tuple[int, str]] = Counter()
    assignments = apps.get_model("classes", "Assignment").objects
    for pk, klass, unit in list(assignments.order_by("pk").values_list("pk", "klass", "edition__uid")):
        seen[klass, unit] += 1
        if seen[klass, unit] > 1:
            assignments.filter(pk=pk).update(ordinal=seen[klass, unit])


class Migration(migrations.Migration):
    dependencies = [("classes", "0010_term"), ("studio", "0002_identities")]

    operations = [migrations.RunPython(number_resits, migrations.RunPython.noop)]
