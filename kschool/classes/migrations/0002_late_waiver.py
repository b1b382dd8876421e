from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("classes", "0001_initial"),)

    operations = (
        migrations.RenameModel("Grace", "LateWaiver"),
        migrations.AlterField(
            "LateWaiver", "assignment", models.ForeignKey("classes.Assignment", models.CASCADE, related_name="waivers")
        ),
        migrations.AlterField("Attempt", "assignment", models.ForeignKey("classes.Assignment", models.CASCADE)),
    )
