"""How a page is served: who is asking, the form that they sent, and the template that answers."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

import msgspec
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from markupsafe import escape

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.house import staffing
from cutbook.api.service.imports.files.amounts import read_typed_amount
from cutbook.api.service.imports.files.times import in_zone, read_when
from cutbook.api.service.service import Service
from cutbook.api.web.bodies import body_of
from cutbook.api.web.context import Context, address_of, context_of
from cutbook.api.web.identity import COOKIE, check_csrf, csrf_token, identify
from cutbook.api.web.plain_words import for_people, without_options
from cutbook.domain.games import GAMES
from cutbook.domain.house.particulars import ID_IN_TEXT, is_id
from cutbook.domain.house.site import Site
from cutbook.domain.parsing import convert, is_printable
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Reason, Value
from cutbook.projections.views import losses
from cutbook.projections.views.words import counted, over_or_short

_MARKUP_OR_ID = re.compile(rf"<(script|code)\b.*?</\1>|<[^>]*>|{ID_IN_TEXT.pattern}", re.DOTALL | re.ASCII)
_MENU = (
    ("Floor", "/floor", Can.READ),
    ("Search", "/search", Can.READ),
    ("Cases", "/cases", Can.REPORT),
    ("Owed", "/owed", Can.READ),
    ("Drops", "/drops", Can.SEE_DROPS),
    ("People", "/players", Can.LOOK_UP),
    ("Books", "/books", Can.REPORT),
    ("Proof", "/proof", Can.REPORT),
    ("Import", "/import", Can.SUPERVISE),
    ("Staff", "/staff", Can.MANAGE_STAFF),
    ("Set-up", "/set-up", Can.SET_UP),
)


def url(path: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return quote(path) + (f"?{urlencode(given)}" if given else "")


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
_templates.filters |= {"money": _money, "units": _units, "local": _local, "plain": msgspec.to_builtins}
_templates.filters |= {"for_people": for_people, "without_options": without_options, "counted": counted}
_templates.filters |= {"over_or_short": _over_or_short}
_templates.tests |= {"id": is_id, "soon_after_the_clocks_went_back": _clocks_went_back}


def render(request: Request, template: str, status: int = 200, **values: object) -> Response:
    return HTMLResponse(_page(request, template, values), status)


def _page(request: Request, template: str, values: dict[str, object]) -> str:
    caller: Caller | None = request.scope.get("caller")
    menu = [(title, path) for title, path, power in _MENU if caller and caller.can(power)]
    shared: dict[str, object] = {"caller": caller, "menu": menu, "path": request.url.path, "site": None}
    shared["can"] = lambda power: bool(caller and caller.can(power))  # Inside a macro, `caller` is Jinja's own.
    shared["csrf"] = csrf_token(request.cookies.get(COOKIE, ""))
    shared["signing_stopped"] = context_of(request).service.signing_stopped
    shared["has_findings"] = context_of(request).checker.has_findings
    return _templates.get_template(f"{template}.html").render(shared | values)


def go(path: str) -> Response:
    return RedirectResponse(path, 303)


async def form_of(request: Request) -> dict[str, str]:
    """The fields that were filled in, from the query or from the body."""
    text = request.url.query if request.method == "GET" else (await body_of(request)).decode(errors="replace")
    try:
        fields = dict(parse_qsl(text, max_num_fields=10_000))
    except ValueError:
        raise Refusal("too_large", "The form has too many fields.") from None
    if "\0" in "".join(fields.values()):
        raise Refusal("invalid", "The form holds a character that cannot be printed.")
    return fields


class _Why(Value, frozen=True):
    reason: Reason


@dataclass(frozen=True)
class Visit:
    request: Request
    context: Context
    caller: Caller
    form: dict[str, str]

    @property
    def service(self) -> Service:
        return self.context.service

    def text(self, name: str) -> str:
        return self.form.get(name, "").strip()

    @property
    def reason(self) -> str:
        typed: str = self.read(_Why).reason
        return typed

    def amount(self, name: str) -> int | None:
        text = self.text(name)
        return read_typed_amount(text, self.service.site().currency) if text else None

    def moment(self, name: str) -> datetime | None:
        """A date and a time by the site's clock."""
        if not self.text(name):
            return None
        day, clock = read_when(self.text(name))
        if day is None or clock is None:
            raise Refusal("bad_time", "Give both the date and the time.")
        return in_zone(day, clock, self.service.site().zone, self.text(f"{name}_hour") or None)

    def second(self) -> Caller | None:
        """A second person, who has given their name and password on this form."""
        name, password = self.text("second"), self.form.get("second_password", "")
        return staffing.prove(self.service, name, password, address_of(self.request)) if name else None

    def read(self, kind: Any, /, **instead: object) -> Any:
        """The form's fields as a value of `kind`, with some given `instead`."""
        fields = {field.encode_name: self.text(field.encode_name) for field in msgspec.structs.fields(kind)} | instead
        return convert({name: value for name, value in fields.items() if value not in (None, "")}, kind, from_text=True)

    def show(self, template: str, **values: Any) -> Response:
        """Wherever a player's id would be read, their name is shown. Links, fields, scripts and code keep the id."""
        page = _page(self.request, template, {"site": self.service.site(), "form": self.form, **values})
        if self.caller.can(Can.LOOK_UP) and ID_IN_TEXT.search(page):
            with self.service.reading(read_models=False) as reader:
                names = {player: str(escape(name)) for player, name in reader.directory.names_in(page).items()}
            page = _MARKUP_OR_ID.sub(lambda found: names.get(found[0], found[0]), page)
        return HTMLResponse(page)


@dataclass(frozen=True)
class Visiting:
    """What a page depends on: someone signed in, with a `power` if it needs one, and a form that is not forged."""

    power: Can | None = None

    async def __call__(self, request: Request) -> Visit:
        caller = request.scope["caller"] = await identify(request)
        if caller.via != "console":
            raise Refusal("not_signed_in", "The console takes a sign-in, not a token.")
        form = await form_of(request)
        if request.method != "GET":
            check_csrf(request, form.get("csrf"))
        if self.power:
            caller = caller.permitted_to(self.power)
        if not is_printable(request.url.path + "".join(request.path_params.values())):
            raise Refusal("not_found", "There is nothing at this address.")
        return Visit(request, context_of(request), caller, form)
