from django.urls import path

from trainer.classes.school import certificates, due_dates, exports, posted_links

_CLASS = "classes/<uuid:class_id>"
_ONE = "classes/assignments/<uuid:assignment_id>"

urlpatterns = [
    path(f"{_CLASS}/export/", exports.choose, name="class_export"),
    path(f"{_CLASS}/moodle-ids.csv", exports.moodle, {"field": "school_id"}, name="moodle_ids"),
    path(f"{_CLASS}/moodle-emails.csv", exports.moodle, {"field": "email"}, name="moodle_emails"),
    path(f"{_CLASS}/canvas.csv", exports.canvas, name="canvas_gradebook"),
    path(f"{_CLASS}/due.ics", due_dates.download, name="class_calendar"),
    path(f"{_CLASS}/links/", posted_links.listing, name="class_links"),
    path(f"{_ONE}/open/", posted_links.follow, name="assignment_link"),
    path(f"{_ONE}/certificates/", certificates.of_class, name="class_certificates"),
    path(f"{_ONE}/students/<uuid:member_id>/certificate/", certificates.one, name="certificate"),
]
