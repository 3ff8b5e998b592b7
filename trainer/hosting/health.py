from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.log import log_response

from trainer.accounts.models import User


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        User.objects.exists()
    except Error as error:
        response = HttpResponse("database unavailable\n", status=503, content_type="text/plain")
        log_response("The database failed", response=response, request=request, exception=error)
        return response
    return HttpResponse("ok\n", content_type="text/plain")
