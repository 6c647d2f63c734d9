"""Commands, written as a client would send them."""

import json


def opening(bank=10_000, players=("Ana", "Ben", "Cho", "Dev"), **rules):
    """A Monte table at which the first player holds the bank."""
    return [
        {"type": "open_table", "game": "monte_bank", "cutter": "Lee", "rules": rules},
        *({"type": "seat_player", "player": player, "seat": seat} for seat, player in enumerate(players, 1)),
        {"type": "cut_for_bank", "cards": dict(zip(players, ("Ah", "2h", "3h", "4h", "5h", "6h", "7h"), strict=False))},
        {"type": "fund_bank", "amount": bank},
    ]


def deal(banker="Ana", cuts="Dev", cards="2s 5d Qh 6c"):
    return [
        {"type": "shuffle", "player": banker},
        {"type": "cut", "player": cuts},
        {"type": "deal_layout", "cards": cards.split()},
    ]


def bet(label, player, stake, on="2", against="5"):
    terms = {"kind": "criss_cross", "on": on, "against": against} if against else {"kind": "circle", "on": on}
    return {"type": "place_bet", "bet": label, "player": player, "stake": stake, **terms}


def expose(cards):
    return [{"type": "expose", "card": card} for card in cards.split()]


def hand(*bets, cards="2h", **dealt):
    return [*deal(**dealt), *bets, {"type": "close_bets"}, *expose(cards)]


PASS = {"type": "pass_bank"}
CLOSE = {"type": "close_table"}
MISDEAL = {"type": "void_hand", "reason": "the tablet is dead"}
STRIKE = {"type": "strike", "reason": "mis-keyed"}


def mispay(label, paid):
    return {"type": "record_mispay", "bet": label, "paid": paid, "reason": "a chip too many"}


def count(of, amount, witnessed=None):
    return {"type": "count_cash", "of": of, "counted": amount, "witnessed": amount if witnessed is None else witnessed}


def play_log(*parts, table="M1"):
    return "".join(json.dumps(command | {"table": table}) + "\n" for part in parts for command in part)
