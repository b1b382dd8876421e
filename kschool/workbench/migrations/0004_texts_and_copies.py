from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("workbench", "0003_timeline_version_2"),)

    operations = (
        migrations.AlterField("work", "key", models.CharField(db_index=True, max_length=200)),
        migrations.AddField("work", "size", models.PositiveIntegerField(blank=True, db_index=True, null=True)),
        migrations.AddField("work", "start_document", models.TextField(blank=True)),
        migrations.AddField("share", "size", models.PositiveIntegerField(db_index=True, default=0)),
        migrations.AddField("share", "place", models.CharField(blank=True, max_length=200)),
        migrations.CreateModel(
            name="Text",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("size", models.PositiveIntegerField()),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="TextUse",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.ForeignKey("workbench.text", models.DO_NOTHING, related_name="uses")),
                (
                    "work",
                    models.ForeignKey(
                        "workbench.work", models.CASCADE, null=True, blank=True, related_name="text_uses"
                    ),
                ),
                (
                    "share",
                    models.ForeignKey(
                        "workbench.share", models.CASCADE, null=True, blank=True, related_name="text_uses"
                    ),
                ),
            ],
        ),
    )
