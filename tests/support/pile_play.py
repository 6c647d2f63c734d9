"""Commands for the games played on piles, written as a client would send them."""


def pile_opening(game="banker_and_broker"):
    """Ana holds the bank, so Banker and Broker has three piles too."""
    cut = {"type": "cut_for_bank", "cards": {"Ana": "Ah", "Ben": "2h", "Cho": "3h"}}
    return [
        {"type": "open_table", "game": game},
        *({"type": "seat_player", "player": player, "seat": seat} for seat, player in enumerate(cut["cards"], 1)),
        cut if game == "banker_and_broker" else {"type": "appoint_banker", "player": "Ana"},
        {"type": "fund_bank", "amount": 10_000},
    ]


def on_pile(label, player, stake, pile):
    return {"type": "place_bet", "bet": label, "player": player, "stake": stake, "kind": "pile", "pile": pile}


def pile_hand(*bets, banker_pile=None, cards=None):
    return [
        {"type": "shuffle", "player": "Ana"},
        {"type": "cut", "player": "Cho"},
        {"type": "deal_piles"},
        *bets,
        {"type": "close_bets", "banker_pile": banker_pile},
        *({"type": "expose", "pile": pile, "card": card} for pile, card in (cards or {}).items()),
    ]
