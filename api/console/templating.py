"""The templates, with what every one of them may use."""

from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import msgspec
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context

from cutbook.api.console.addresses import url
from cutbook.api.console.navigation import navigation, shared_filters
from cutbook.api.service.access import Caller, Can
from cutbook.api.web.context import context_of
from cutbook.api.web.identity import COOKIE, csrf_token
from cutbook.api.web.plain_words import for_people, without_options
from cutbook.domain.games import GAMES
from cutbook.domain.house.particulars import is_id
from cutbook.domain.house.site import Site
from cutbook.projections.views import losses
from cutbook.projections.views.words import counted, over_or_short


@pass_context
def _money(page: Any, amount: int) -> str:
    site: Site = page["site"]
    return site.currency.written(amount)


@pass_context
def _units(page: Any, amount: int) -> str:
    return f"{page['site'].currency.in_units(amount):f}"


@pass_context
def _local(page: Any, moment: datetime, pattern: str = "%d %b %Y, %H:%M") -> str:
    return moment.astimezone(page["site"].zone).strftime(pattern)


@pass_context
def _over_or_short(page: Any, variance: int) -> str:
    return over_or_short(variance, page["site"].currency)


@pass_context
def _clocks_went_back(page: Any, now: datetime) -> bool:
    offsets = [(now - timedelta(days)).astimezone(page["site"].zone).utcoffset() or timedelta() for days in (0, 14)]
    return offsets[0] < offsets[1]


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True, undefined=StrictUndefined
)
_templates.globals |= {"url": url, "Can": Can, "GAMES": GAMES, "loss_warning": losses.warning}
_templates.globals |= {"shared_filters": shared_filters}
_templates.filters |= {"money": _money, "units": _units, "local": _local, "plain": msgspec.to_builtins}
_templates.filters |= {"for_people": for_people, "without_options": without_options, "counted": counted}
_templates.filters |= {"over_or_short": _over_or_short}
_templates.tests |= {"id": is_id, "soon_after_the_clocks_went_back": _clocks_went_back}


def render(request: Request, template: str, status: int = 200, **values: object) -> Response:
    return HTMLResponse(page_text(request, template, values), status)


def page_text(request: Request, template: str, values: dict[str, object]) -> str:
    caller: Caller | None = request.scope.get("caller")
    shared = {
        "caller": caller,
        "can": lambda power: bool(caller and caller.can(power)),  # Inside a macro, `caller` is Jinja's own.
        "me": caller.name if caller else None,
        "path": request.url.path,
        "navigation": navigation(caller, request.url.path, request.query_params),
        "site": None,
        "csrf": csrf_token(request.cookies.get(COOKIE, "")),
        "signing_stopped": context_of(request).service.signing_stopped,
        "has_findings": context_of(request).background_verifier.has_findings,
    }
    return _templates.get_template(f"{template}.html").render(shared | values)


def money_format(site: Site) -> dict[str, object]:
    """What a script needs to write an amount as the server does."""
    return {"symbol": site.currency.symbol, "decimals": site.currency.decimals}
