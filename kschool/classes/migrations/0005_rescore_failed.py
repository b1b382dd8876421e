from django.db import migrations, models
from django.db.migrations.state import StateApps


def offer_again(apps: StateApps, schema_editor: object) -> None:
    """Nothing recorded why an answer kept its grade, so the next regrade looks at each once more."""
    apps.get_model("classes", "Rescore").objects.filter(done=True, score=None).update(failed=True)


class Migration(migrations.Migration):
    dependencies = (("classes", "0004_step_encoding"),)

    operations = (
        migrations.AddField("rescore", "failed", models.BooleanField(default=False)),
        migrations.RunPython(offer_again, migrations.RunPython.noop),
    )
