from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0003_draft_versions")]

    operations = [
        migrations.AddField("round", "counts_first_try", models.BooleanField(default=False))
    ]
