from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect


def learn(request: HttpRequest) -> HttpResponse:
    return redirect("examples")


def lesson(request: HttpRequest, key: str) -> HttpResponse:
    return redirect("examples")


def yaku_reference(request: HttpRequest) -> HttpResponse:
    return redirect("examples")
