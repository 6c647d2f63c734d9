"""The page that imports play from paper. Its script talks to the API."""

from fastapi import APIRouter, Response

from cutbook.api.console.templating import money_format
from cutbook.api.console.visits import Supervising

router = APIRouter()


@router.get("/import")
def import_form(visit: Supervising) -> Response:
    return visit.show("import", setup={"money": money_format(visit.service.site())})
