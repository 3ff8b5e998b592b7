"""What the calculator made of a hand."""


def scored(response):
    return response.context["page"].found.result.score
