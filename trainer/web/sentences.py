"""A finding as a sentence with its tiles."""

from markupsafe import Markup, escape

from scoring import Rules, ScoringError
from scoring.tiles import Tile
from trainer.teaching.skills import ALL_SKILLS
from trainer.teaching.slips import Finding
from trainer.web.tiles import draw, draw_dora
from trainer.words.drills import drill_name
from trainer.words.names import LIMITS
from trainer.words.numbers import points
from trainer.words.slips import SENTENCES
from trainer.words.working import PART_NAMES
from trainer.words.yaku import YAKU_NAMES


def finding_heading(finding: Finding) -> str:
    drill = ALL_SKILLS[finding.skill].drill
    return drill_name(drill) if drill else str(PART_NAMES[finding.part])


def with_tile_drawn(message: str, error: ScoringError) -> Markup:
    """A refusal's message, with the tile that it names drawn in place of its notation."""
    tile = error.details.get("text")
    return draw(tile).join(message.split(str(tile))) if isinstance(tile, Tile) else escape(message)


def sentence(finding: Finding, rules: Rules) -> Markup:
    words = SENTENCES.get(f"{finding.slip}.{finding.variant}") or SENTENCES[finding.slip]
    yaku = [Markup("<b>%s</b>") % YAKU_NAMES[key] for key in finding.keys if key in YAKU_NAMES]
    return escape(words) % {
        "tiles": Markup(" ").join(map(draw, finding.blocks)),
        "dora": draw_dora(finding.blocks[0] if finding.blocks else (), rules),
        "yaku": Markup(" + ").join(yaku),
        "limit": LIMITS.get(finding.variant, ""),
        "right": points(finding.right),
        "wrong": points(finding.wrong),
        "ron": points(rules.honba_value),
        "each": points(rules.honba_per_payer),
        "summed": finding.summed,
    }
