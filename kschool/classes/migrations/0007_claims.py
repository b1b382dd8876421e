import django.db.models.functions.text
from django.db import migrations, models

import kschool.classes.models.people


class Migration(migrations.Migration):
    dependencies = (("classes", "0006_past_due_dates"),)

    operations = (
        migrations.RemoveConstraint("seat", "one_seat_for_an_id"),
        migrations.AddField(
            "seat",
            "claim_on",
            models.ForeignKey(blank=True, null=True, on_delete=models.CASCADE, related_name="+", to="classes.seat"),
        ),
        migrations.AddField(
            "seat", "personal_code", models.CharField(default=kschool.classes.models.people.new_code, max_length=8)
        ),
        migrations.AddConstraint(
            "seat",
            models.UniqueConstraint(
                models.F("klass"),
                django.db.models.functions.text.Upper("student_id"),
                condition=models.Q(claim_on=None),
                name="one_seat_for_an_id",
            ),
        ),
    )
