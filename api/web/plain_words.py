"""A refusal as the console shows it: without the names of fields, options and headers, which are for programs."""

import re

from fastapi import Request

from cutbook.api.web.identity import COOKIE
from cutbook.domain.refusal import Refusal

_LABELS = {
    "at": "time",
    "around": "time",
    "from": "first day",
    "to": "last day",
    "min_bet": "minimum bet",
    "max_bet": "maximum bet",
    "chip": "smallest chip",
    "hand_fee": "fee a hand",
    "deal_limit": "number of hands",
    "cut_percent": "cut",
    "house_percent": "house's share",
    "table": "table's name",
    "cutter": "Cutter's name",
    "player": "player's name",
    "paid": "amount paid",
    "since": "part for a first pull, under Drops",
    "splits_a_counted_drop": "tick for a pull that was missed",
    "began": "gap's beginning",
    "ended": "gap's end",
    "pieces": "number of each",
    "loose": "value of the rest",
    "cash_was_right": "tick for cash that was right",
}
_REWORDED = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"^Command \d+ of \d+: ": "",
        r"^The entry needs (.*)\.$": r"Give \1.",
        r"(?<=needs a Cutter\.) The table is closed\.": "",
        r"must be 1 or more": "must be more than 0",
        r"must be \d{10,} or less": "is too large",
        r"Write \S+ or \S+, or set --repeated-hour .*": "Choose which it was.",
        r", in the currency's minor unit": "",
        r"`cutbook template` writes a sheet to start from": "Start from the blank sheet",
        r"[^.]*`cutbook [^`]* --[^`]*`[^.]*\.": " Whoever looks after the server will find what to do in its log.",
    }.items()
]


def is_from_the_console(request: Request) -> bool:
    headers = request.headers
    return "authorization" not in headers and (COOKIE in request.cookies or "x-csrf-token" in headers)


def for_people(refusal: Refusal) -> str:
    if refusal.code == "not_signed_in":
        return "Your sign-in has ended. Sign in again."
    message = refusal.message
    if refusal.field:
        message = re.sub(rf"'({re.escape(refusal.field)}(?:[.\[][^']*)?)'", lambda path: _label(path[1]), message)
    message = without_options(message)
    return message[:1].upper() + message[1:] if message.startswith("the ") else message


def without_options(message: str) -> str:
    for pattern, words in _REWORDED:
        message = pattern.sub(words, message)
    return message


def _label(path: str) -> str:
    name = re.findall("[a-z_]+", path)[-1:] or ["entry"]
    return f"the {_LABELS.get(name[0], name[0].replace('_', ' '))}"
