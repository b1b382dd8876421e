"""Moves the unfinished jobs of release 0.1.0 out of the table of django-tasks-db, and drops that table."""

import json

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

TABLE = "django_tasks_database_dbtaskresult"
# The work of a deleted assignment, the third kind of job, is removed by a migration of its own.
NAMES = {
    "kschool.classes.grades.regrading.judge_some": "preview_regrade",
    "kschool.classes.grades.regrading.move_some": "move_tasks",
}


def move_jobs(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    connection = schema_editor.connection
    if TABLE not in connection.introspection.table_names():
        return
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT task_path, CAST(args_kwargs AS text) FROM {TABLE} WHERE status != 'SUCCESSFUL' ORDER BY enqueued_at"
        )
        unfinished = cursor.fetchall()
        cursor.execute(f"DROP TABLE {TABLE}")
        cursor.execute("DELETE FROM django_migrations WHERE app = 'django_tasks_database'")
    for path, call in unfinished:
        if path in NAMES:
            apps.get_model("site", "Job").objects.create(name=NAMES[path], arguments=json.loads(call)["args"])


class Migration(migrations.Migration):
    dependencies = [("site", "0002_job")]

    operations = [migrations.RunPython(move_jobs, migrations.RunPython.noop)]
