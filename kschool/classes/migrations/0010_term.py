import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0009_unconfirmed_and_optional"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="droppable",
            field=models.BooleanField(default=True, verbose_name="May be dropped"),
        ),
        migrations.AddField(
            model_name="assignment",
            name="name",
            field=models.CharField(blank=True, max_length=100, verbose_name="Title in this class"),
        ),
        migrations.AddField(
            model_name="assignment",
            name="ordinal",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="assignment",
            name="points",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="assignment",
            name="weight",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(10000),
                ],
                verbose_name="Weight",
            ),
        ),
        migrations.AddField(
            model_name="class",
            name="absence_is_zero",
            field=models.BooleanField(default=False, verbose_name="Count absence as zero"),
        ),
        migrations.AddField(
            model_name="class",
            name="archived",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="class",
            name="assistants",
            field=models.ManyToManyField(blank=True, related_name="assisted_classes", to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name="class",
            name="drop_lowest",
            field=models.PositiveSmallIntegerField(default=0, verbose_name="Lowest marks to drop"),
        ),
        migrations.AddField(
            model_name="class",
            name="total_out_of",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(10000),
                ],
                verbose_name="Total out of",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="canvas_id",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AddField(
            model_name="seat",
            name="email",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AddField(
            model_name="seat",
            name="login",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AddField(
            model_name="seat",
            name="section",
            field=models.CharField(blank=True, max_length=100, verbose_name="Section"),
        ),
        migrations.CreateModel(
            name="SectionDates",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("section", models.CharField(max_length=100)),
                ("opens", models.DateTimeField(blank=True, null=True)),
                ("due", models.DateTimeField(blank=True, null=True)),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="section_dates",
                        to="classes.assignment",
                    ),
                ),
            ],
            options={
                "ordering": ("section",),
                "constraints": [
                    models.UniqueConstraint(fields=("assignment", "section"), name="one_row_for_a_section")
                ],
            },
        ),
    ]
