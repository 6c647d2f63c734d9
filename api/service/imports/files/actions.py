"""The actions of a play sheet, and the command that each of its rows stands for."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, get_args

from cutbook.api.service.imports.files.amounts import read_amount
from cutbook.api.service.imports.files.cells import Padded, as_label, as_text, plain
from cutbook.api.service.imports.files.row_action import RowAction
from cutbook.api.service.imports.line import FIELD_OF_COLUMN, heading_of
from cutbook.api.service.imports.options import Options
from cutbook.domain.cards import FULL_PACK, tidy
from cutbook.domain.games import GAMES
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import BetKind, Irregularity, Rules

COLUMNS = (
    *("table", "time", "action", "player", "seat", "amount", "bet", "kind", "on", "against", "cards", "pile"),
    *("game", "cutter", "rules", "max", "note", "date", "ref", "mispay_cut"),
)
# What each action is called, first as the template has it; then its command, and the columns that it needs (? may).
ACTIONS = {
    "open table|open": "open_table game cutter? rules?",
    "seat|seat player|sit": "seat_player player seat",
    "cut for bank|cut for the bank": "cut_for_bank player cards",
    "appoint banker|appoint": "appoint_banker player",
    "fund bank|fund": "fund_bank amount",
    "set limits|limits": "set_limits amount max",
    "shuffle": "shuffle player",
    "cut": "cut player",
    "deal|deal layout|deal piles": "deal cards? pile?",
    "bet|place bet": "place_bet player kind amount? bet? on? against? pile?",
    "leg": "leg kind amount on? against?",
    "withdraw bet|withdraw": "withdraw_bet bet",
    "close bets": "close_bets pile?",
    "expose|card|turn": "expose cards pile?",
    "add to layout": "add_to_layout",
    "misdeal|void hand|void": "void_hand note",
    "mispay|record mispay": "record_mispay bet amount note mispay_cut?",
    "irregularity|note irregularity": "note_irregularity note kind?",
    "relieve cutter|relief": "relieve_cutter cutter",
    "pass bank|aces": "pass_bank",
    "leave|unseat player|unseat": "unseat_player player",
    "close table": "close_table",
}
_GAME_NAMES: dict[str, str] = {"monte": "monte_bank", **{str(name): name for name in GAMES}}
KINDS = get_args(BetKind)
_IRREGULARITIES = get_args(Irregularity)
_RANKS = {"ace": "A", "deuce": "2", "jack": "J", "queen": "Q", "king": "K"}
_ON_ANY_ROW = {"table", "time", "date", "action", "note", "ref"}
_SPECS = {plain(name): spec.split() for names, spec in ACTIONS.items() for name in names.split("|")}


def is_action(cell: object) -> bool:
    return plain(cell) in _SPECS


def read_action(
    row: dict[str, object], currency: Currency, options: Options, blame: Callable[[str, Refusal], None]
) -> RowAction:
    """Each cell that cannot be read is passed to `blame`."""
    spec = _SPECS.get(plain(row.get("action", "")))
    if spec is None:
        names = ", ".join(names.partition("|")[0] for names in ACTIONS)
        fault = f"'{str(row['action'])[:40]}' is not an action" if "action" in row else "The row has no action"
        blame("action", Refusal("invalid", f"{fault}. They are: {names}."))
        return RowAction()
    kind, *wanted = spec
    readers: dict[str, Callable[[object], object]] = {
        **dict.fromkeys(
            ("amount", "max", "mispay_cut"), lambda cell: read_amount(cell, currency, options.decimal_mark)
        ),
        "rules": lambda cell: _rules(as_text(cell), currency, options),
        "game": lambda cell: _GAME_NAMES[_one_of(cell, tuple(_GAME_NAMES))],
        "kind": lambda cell: _one_of(cell, _IRREGULARITIES if kind == "note_irregularity" else KINDS),
        **dict.fromkeys(("seat", "pile"), _whole_number),
        **dict.fromkeys(("on", "against"), _place),
        **dict.fromkeys(("player", "cutter"), _name),
        "bet": as_label,
        "cards": _cards,
    }
    fields: dict[str, Any] = {}
    for column in COLUMNS:
        try:
            if column in row and (column in wanted or f"{column}?" in wanted):
                fields[FIELD_OF_COLUMN.get(kind, {}).get(column, column)] = readers.get(column, as_text)(row[column])
            elif column in wanted:
                raise Refusal("invalid", f"'{row['action']}' needs a value under {heading_of(column)}.")
            elif column in row and column not in _ON_ANY_ROW:
                raise Refusal("invalid", f"'{row['action']}' takes nothing under {heading_of(column)}.")
        except Refusal as refusal:
            blame(column, refusal)
    if kind == "place_bet" and "amount" not in row and fields.get("kind", "monte_carlo") != "monte_carlo":
        blame("amount", Refusal("invalid", f"'{row['action']}' needs a value under Amount."))
    if kind == "deal":
        kind = "deal_layout" if "cards" in row else "deal_piles"
    elif kind == "cut_for_bank":
        fields = {"cards": {fields["player"]: " ".join(fields.get("cards", ()))} if "player" in fields else {}}
    elif kind == "note_irregularity":
        fields.setdefault("kind", "other")
    elif fields.get("kind") == "doubler" and "on" in fields:
        fields["side"] = fields.pop("on").lower()
    return RowAction(kind, fields)


def _one_of(cell: object, names: tuple[str, ...]) -> str:
    for name in names:
        if plain(cell).replace("deuceor", "deuce") == plain(name):
            return name
    raise Refusal("invalid", f"'{str(cell)[:40]}' is none of: {', '.join(names).replace('_', ' ')}.")


def _whole_number(cell: object) -> int:
    if found := re.fullmatch("([0-9]{1,9})(?:[.,]0{1,2})?%?", as_text(int(cell) if isinstance(cell, Padded) else cell)):
        return int(found[1])
    raise Refusal("invalid", f"'{str(cell)[:40]}' is not a whole number.")


def _place(cell: object) -> str:
    """A rank, which may be given as the card that lies there; or a side."""
    text = as_label(int(cell) if isinstance(cell, Padded) else cell)
    return tidy(text)[0] if tidy(text) in FULL_PACK else _RANKS.get(text.lower().removesuffix("s"), text)


def _name(cell: object) -> str:
    if cell == 0:
        raise Refusal("invalid", "0 is what a formula gives for an empty cell, and not a name.")
    return as_text(cell)


def _cards(cell: object) -> list[str]:
    text = as_text(cell)[:1000]
    return re.findall("(?i)(?:10|[2-9tjqka]) ?[shdc♠♥♦♣♤♡♢♧]\ufe0f?(?![a-z]{2})|[^ ,;/]+", text) or [text]


def reads_as_rules(text: str, currency: Currency) -> bool:
    with suppress(Refusal):
        return bool(_rules(text, currency, Options(decimal_mark="point")))
    return False


def _rules(text: str, currency: Currency, options: Options) -> dict[str, object]:
    """`min bet 5; chip 0.25; added cards yes`."""
    rules: dict[str, object] = {}
    for part in filter(None, map(str.strip, re.split("[;\n]|, (?=[A-Za-z])", text[:1000]))):
        for name in Rules.__struct_fields__:
            if found := re.fullmatch(f"(?i){name.replace('_', '[ _-]')}[ =:]*(.*)", part):
                value = found[1]
                break
        else:
            names = ", ".join(Rules.__struct_fields__).replace("_", " ")
            raise Refusal("invalid", f"'{part[:40]}' is not a house rule with its value. They are: {names}.")
        if name in ("min_bet", "chip", "hand_fee"):
            rules[name] = read_amount(value, currency, options.decimal_mark)
        elif name == "pay_at":
            rules[name] = _one_of(value, ("each_card", "end_of_hand"))
        elif name in ("added_cards", "losses_fund_payouts"):
            rules[name] = _one_of(value or "yes", ("yes", "no", "on", "off", "true", "false")) in ("yes", "on", "true")
        else:
            rules[name] = _whole_number(value)
    return rules
