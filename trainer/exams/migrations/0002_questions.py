from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("exams", "0001_initial")]

    operations = [migrations.RenameField("paper", "stored", "questions")]
