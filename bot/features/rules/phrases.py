"""Asking in plain words for the house rules."""

from bot.engine import Router
from bot.features.rules import actions

router = Router()

router.bare_request(
    actions.ShowRules(),
    en="""{house|} rules, {what|whats} {score|} limit, what playing to,
        how many points {go|get} out, {penalty|happens|points} {not|dont|never} open""",
    it="""regole {casa|}, {qual|quanto} limite,
        {quanto|quanti} {punti|} si {esce|perde|gioca|sballa},
        {quanto|quanti|cosa} {paga|prende|succede|vale} non {apri|apre|aperto}""",
)
