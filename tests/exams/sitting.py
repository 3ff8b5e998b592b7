"""Setting up a mock exam, writing it and handing it in."""

from datetime import timedelta

from django.db.models import F

from tests import web
from trainer.rounds.models import Round


def build(client, form=None, **counts):
    form = form or web.hidden(client.get("/exam/build/"))
    return client.post("/exam/build/", {**form, "rules": "jpml", **counts})


def new_paper(client, format_key="four_way", rules="jpml"):
    sent = {**web.hidden(client.get("/exam/")), "format": format_key, "rules": rules}
    return client.post("/exam/", sent).url


def start(client, format_key="four_way"):
    return web.submit(client, new_paper(client, format_key)).url


def write(client, address, number, right=True, **more):
    page = client.get(address, {"q": number})
    typed = web.typed_for(web.asked(page), right)
    desk = page.context["page"]
    prefix = desk.item.prefix if desk.open_page.is_shared else ""
    shown = {name.replace("shown_", ""): text for name, text in web.hidden(page).items() if text}
    others = {name: text for name, text in shown.items() if prefix and not name.startswith(prefix)}
    own = {prefix + name: text for name, text in typed.items()}
    return web.reply(client, page, {**others, **own, **more})


def hand_in(client, address):
    return web.submit(client, address, {"hand_in": 1}, follow=True)


def run_out_of_time():
    Round.objects.update(closes_at=F("closes_at") - timedelta(hours=1))
