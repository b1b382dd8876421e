import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0002_late_waiver"),
        ("learn", "0002_task_relations"),
        ("studio", "0002_identities"),
        ("workbench", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="work",
            name="assignment",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classes.assignment",
            ),
        ),
        migrations.AddField(
            model_name="work",
            name="draft_file",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="studio.draftfile",
            ),
        ),
        migrations.AddField(
            model_name="work",
            name="previewed_draft",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="studio.draft"
            ),
        ),
        migrations.AddField(
            model_name="work",
            name="task",
            field=models.OneToOneField(
                blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name="work", to="learn.task"
            ),
        ),
    ]
