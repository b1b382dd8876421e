import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0002_late_waiver"),
        ("learn", "0001_initial"),
        ("studio", "0002_identities"),
    ]

    operations = [
        migrations.AddField(
            model_name="task",
            name="assignment",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tasks",
                to="classes.assignment",
            ),
        ),
        migrations.AddField(
            model_name="task",
            name="attempt",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tasks",
                to="classes.attempt",
            ),
        ),
        migrations.AddField(
            model_name="task",
            name="practice_attempt",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="task",
            name="practice_quiz",
            field=models.CharField(blank=True, max_length=121),
        ),
        migrations.AddField(
            model_name="task",
            name="previewed_draft",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="studio.draft"
            ),
        ),
        migrations.AlterField(
            model_name="task",
            name="scope",
            field=models.CharField(max_length=78),
        ),
    ]
