"""A late waiver becomes a time without a due date, which gives the same marks."""

from datetime import timedelta

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("classes", "0005_rescore_failed"),)

    operations = (
        migrations.RenameModel("LateWaiver", "PastDueDate"),
        migrations.AlterModelOptions("PastDueDate", {"ordering": ("until", "id")}),
        migrations.AlterField(
            "PastDueDate",
            "assignment",
            models.ForeignKey("classes.Assignment", models.CASCADE, related_name="past_due_dates"),
        ),
        migrations.AddField("PastDueDate", "due", models.DateTimeField(null=True, blank=True)),
        migrations.AddField("Assignment", "former_late_credit", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("Attempt", "paused", models.DurationField(default=timedelta)),
        migrations.AddField("Attempt", "final", models.BooleanField(default=False)),
    )
