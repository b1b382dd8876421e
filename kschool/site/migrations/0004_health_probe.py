from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("site", "0003_move_queued_jobs"),)

    operations = (
        migrations.CreateModel(
            name="HealthProbe",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("noise", models.BinaryField()),
            ],
        ),
    )
