from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_bookmarks"),
    ]

    operations = [
        migrations.CreateModel(
            name="ClosedGate",
            fields=[
                ("gate", models.CharField(max_length=20, primary_key=True, serialize=False)),
            ],
        ),
    ]
