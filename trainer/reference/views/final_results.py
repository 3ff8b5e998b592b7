from dataclasses import dataclass

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from scoring.tiles import DEALER
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.reference.fields import SticksField
from trainer.reference.scores_form import ScoresForm
from trainer.teaching.game.closing import Closing
from trainer.web.screens import Screen
from trainer.words.names import SEATS


class ClosingForm(ScoresForm):
    labels = SEATS | {DEALER: _("East, first dealer")}

    deposits = SticksField(label=_("Deposits left on the table"))


@dataclass(frozen=True)
class FinalResultsScreen(Screen):
    template = "reference/final_results.html"

    form: ClosingForm
    closing: Closing | None = None

    @property
    def example(self) -> dict[str, int]:
        rules = self.form.shown_rules
        changes = (-2100, 6700, -4600) if rules.is_three_player else (-2100, 6700, -8200, 3600)
        seated = zip(rules.seats, changes, strict=True)
        return {f"score_{seat}": rules.game.start + change for seat, change in seated}


@reads(*ClosingForm.parameters(), lists=["below_zero"])
def final_results(request: Request) -> HttpResponse:
    form = ClosingForm(request.GET, request.visitor.preferences.rules)
    if not form.is_valid():
        return FinalResultsScreen(form).render(request)
    scores = tuple(form.scores().values())
    closing = Closing(scores, form.cleaned_data["deposits"], form.cleaned_data["rules"])
    return FinalResultsScreen(form, closing).render(request)
