"""Recording that the log has gone back, and that a supervisor has dealt with what was lost."""

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.house.losses import LogWentBack
from cutbook.domain.values import Count, Reason, Value


class Review(Value, frozen=True):
    """`entries` is how many lost entries you were shown, so that none is passed over unseen."""

    entries: Count
    reason: Reason


def record(service: Service, loss: LogWentBack) -> None:
    with service.writer.transaction() as transaction:
        if news := transaction.site.news_in(loss):
            transaction.add_to_site(service.operator, news)


def review(service: Service, caller: Caller, done: Review) -> None:
    with service.transaction(caller) as transaction:
        transaction.add_to_site(caller, transaction.site.review_losses(done.entries, done.reason))
