"""Opening and closing a table, its seats, and who holds the bank."""

from msgspec.structs import replace

from cutbook.domain.cards import check_fresh
from cutbook.domain.games import game_of, rulebook
from cutbook.domain.games.game import not_in
from cutbook.domain.money import LARGEST_BANK
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table import settlement
from cutbook.domain.table.decision import Decision
from cutbook.domain.table.state import Table
from cutbook.domain.values import Limits, Rules


def open_table(decision: Decision, command: c.OpenTable) -> None:
    table = decision.table
    game = rulebook(decision.opens_under)[command.game].rules
    if table.open:
        raise Refusal("table_open", f"Table {table.table} is open already.")
    if command.currency not in (None, table.currency):
        raise Refusal("wrong_currency", f"This play is in {command.currency}, but the store is in {table.currency}.")
    if game.needs_cutter and command.cutter is None:
        raise Refusal("cutter_needed", f"{game.title} needs a Cutter.", field="cutter")
    rules = game.own_rules(command.rules or Rules())
    decision.emit(
        e.TableOpened(
            table.table, table.session + 1, table.currency, command.game, rules, decision.opens_under, command.cutter
        )
    )


def close_table(decision: Decision, command: c.CloseTable) -> None:
    if decision.table.banker is not None:
        _clear_the_table(decision)
        settlement.pass_bank(decision, "table_closed", ())
    decision.emit(e.TableClosed())


def seat_player(decision: Decision, command: c.SeatPlayer) -> None:
    table = decision.table
    if command.player == table.cutter:
        raise Refusal("cutter_cannot_play", f"{command.player} is the Cutter, who does not play.", field="player")
    if command.player in table.seats:
        raise Refusal(
            "already_seated", f"{command.player} has seat {table.seats[command.player]} already.", field="player"
        )
    if command.seat in table.seats.values():
        raise Refusal("seat_taken", f"Seat {command.seat} is taken.", field="seat")
    decision.emit(e.PlayerSeated(command.player, command.seat))


def unseat_player(decision: Decision, command: c.UnseatPlayer) -> None:
    table, player = decision.table, command.player
    table.check_seated(player)
    if player == table.banker:
        _clear_the_table(decision)
        settlement.pass_left(decision, "banker_left")
    elif table.hand and any(bet.player == player for bet in table.hand.unsettled):
        raise Refusal("unsettled_bets", f"{player} cannot leave with a bet unsettled.")
    decision.emit(e.PlayerUnseated(player))
    _end_tie(decision)


def cut_for_bank(decision: Decision, command: c.CutForBank) -> None:
    table, game = decision.table, game_of(decision.table).rules
    if not game.cut_order:
        raise not_in(game, "cut for the bank: appoint the banker")
    _check_no_banker(table)
    table.check_two_seated()
    cutting = table.cutting_for_bank
    if set(command.cards) != set(cutting):
        raise Refusal("wrong_players", f"Give one card each for exactly these players: {', '.join(cutting)}.")
    check_fresh(command.cards.values(), game.pack)
    best_rank = min((card[0] for card in command.cards.values()), key=game.cut_order.index)
    best = tuple(player for player in cutting if command.cards[player][0] == best_rank)
    decision.emit(e.CardsCutForBank(command.cards, best))
    _end_tie(decision)


def appoint_banker(decision: Decision, command: c.AppointBanker) -> None:
    if (game := game_of(decision.table).rules).cut_order:
        raise not_in(game, "appointed banker: cut for the bank")
    _check_no_banker(decision.table)
    decision.table.check_seated(command.player)
    decision.emit(e.BankerChosen(command.player))


def fund_bank(decision: Decision, command: c.FundBank) -> None:
    table, banker = decision.table, decision.table.dealer
    if table.hand and table.hand.locked:
        raise Refusal("bets_closed", "The bank cannot be added to once bets have closed.")
    table.check_whole_chips(command.amount)
    if table.bank + command.amount < table.rules.min_bet:
        raise Refusal("bank_too_small", f"The bank must be {table.money(table.rules.min_bet)} at least.")
    if table.bank + command.amount > LARGEST_BANK:
        raise Refusal("too_large", f"A bank may be funded to {table.money(LARGEST_BANK)} at most.")
    decision.emit(e.BankFunded(banker, command.amount))


def set_limits(decision: Decision, command: c.SetLimits) -> None:
    table = decision.table
    _check_limits(table, Limits(command.min_bet, command.max_bet))
    if table.hand:
        raise Refusal("hand_in_play", "Limits are set between hands.")
    if not table.funded:
        raise Refusal("bank_too_small", f"{table.dealer} must fund the bank first.")
    decision.emit(e.LimitsSet(command.min_bet, command.max_bet))


def pass_bank(decision: Decision, command: c.PassBank) -> None:
    _clear_the_table(decision)
    settlement.pass_left(decision, "voluntary" if decision.table.funded else "declined")


def carry_over(decision: Decision, command: c.CarryOver) -> None:
    table = decision.table
    if table.seats or table.tenure:
        raise Refusal("cannot_carry", "A position can only be carried to a table that has just opened.")
    check_position(table, command.seats, command.banker, bank=command.bank, box=command.box)
    if command.limits and command.banker is None:
        raise Refusal("no_banker", "Limits need a banker.")
    tied = command.tied
    each_seated_once = len(tied) == len(set(tied) & set(command.seats))
    if tied and (command.banker is not None or len(tied) < 2 or not each_seated_once):
        raise Refusal("wrong_players", "A tie is between two or more seated players, with no banker.")
    if command.limits:
        _check_limits(table, command.limits)
    decision.emit(
        e.PositionCarried(
            seats=command.seats,
            banker=command.banker,
            bank=command.bank,
            box=command.box,
            deals=command.deals,
            hands=command.hands,
            limits=command.limits,
            tied=tied,
        )
    )


def check_position(table: Table, seats: dict[str, int], banker: str | None, *, bank: int, box: int) -> None:
    """Refuse seats, a banker and cash that no table could have."""
    trial = Decision(replace(table, seats={}))
    for player, seat in seats.items():
        seat_player(trial, c.SeatPlayer(player, seat))
    if banker is not None:
        trial.table.check_seated(banker)
    elif bank or box:
        raise Refusal("no_banker", "A bank or a box needs a banker.")
    if box:
        table.check_has_box()


def _check_limits(table: Table, limits: Limits) -> None:
    if not (game := game_of(table).rules).banker_sets_limits:
        raise not_in(game, "banker's limits")
    if not table.rules.min_bet <= limits.min_bet <= limits.max_bet:
        least = table.money(table.rules.min_bet)
        raise Refusal(
            "wrong_limits",
            f"The minimum must be {least} or more, and the maximum no less than the minimum.",
            field="min_bet",
        )


def _check_no_banker(table: Table) -> None:
    if table.banker is not None:
        raise Refusal("has_banker", f"{table.banker} holds the bank.")


def _end_tie(decision: Decision) -> None:
    if len(decision.table.tied) == 1:
        decision.emit(e.BankerChosen(decision.table.tied[0]))


def _clear_the_table(decision: Decision) -> None:
    """The bank passes by command only with no unsettled bet, and voids a hand that has begun."""
    if hand := decision.table.hand:
        if hand.unsettled:
            raise Refusal("unsettled_bets", "The bank cannot pass while a bet is unsettled.")
        settlement.void(decision, "bank_passed")
