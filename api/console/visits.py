"""A request for a page: who is asking, and the form that they sent."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any
from urllib.parse import parse_qsl

import msgspec
from anyio import from_thread
from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import escape

from cutbook.api.console.templating import page_text
from cutbook.api.service.access import Caller, Can
from cutbook.api.service.house import staffing
from cutbook.api.service.imports.files.amounts import read_typed_amount
from cutbook.api.service.imports.files.times import in_zone, read_when
from cutbook.api.service.recording.submission import Submission
from cutbook.api.service.service import Service
from cutbook.api.web.bodies import body_of
from cutbook.api.web.context import Context, address_of, context_of
from cutbook.api.web.deadlines import wait_with_deadline
from cutbook.api.web.identity import check_csrf, identify
from cutbook.domain.house.particulars import ID_IN_TEXT
from cutbook.domain.parsing import convert, is_printable
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Reason, Value

_MARKUP_OR_ID = re.compile(rf"<(script|code)\b.*?</\1>|<[^>]*>|{ID_IN_TEXT.pattern}", re.DOTALL | re.ASCII)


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

    def record(self, submission: Submission) -> None:
        from_thread.run(wait_with_deadline, self.context.committer.submit(submission))

    async def in_turn(self, page: Callable[["Visit"], Response]) -> Response:
        """Make a page that reads much, in the lane that keeps such work out of the pit's way."""
        return await self.context.reports.run(lambda: page(self), self.request)

    def show(self, template: str, **values: Any) -> Response:
        """Wherever a player's id would be read, their name is shown. Links, fields, scripts and code keep the id."""
        page = page_text(self.request, template, {"site": self.service.site(), "form": self.form, **values})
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


SignedIn = Annotated[Visit, Depends(Visiting())]
Reading = Annotated[Visit, Depends(Visiting(Can.READ))]
Recording = Annotated[Visit, Depends(Visiting(Can.RECORD))]
Supervising = Annotated[Visit, Depends(Visiting(Can.SUPERVISE))]
Reporting = Annotated[Visit, Depends(Visiting(Can.REPORT))]
