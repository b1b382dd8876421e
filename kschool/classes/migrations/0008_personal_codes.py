from django.db import migrations
from django.db.migrations.state import StateApps

from kschool.classes.models.people import new_code


def give_codes(apps: StateApps, schema_editor: object) -> None:
    """Adding the field gave every row the same code."""
    seats = apps.get_model("classes", "Seat").objects
    rows = list(seats.all())
    for row in rows:
        row.personal_code = new_code()
    seats.bulk_update(rows, ["personal_code"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = (("classes", "0007_claims"),)

    operations = (migrations.RunPython(give_codes, migrations.RunPython.noop),)
