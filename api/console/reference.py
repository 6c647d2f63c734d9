"""The API's reference page, made from the OpenAPI document with nothing from another host."""

from fastapi import APIRouter, Request, Response

from cutbook.api.console.pages import render

router = APIRouter()


@router.get("/docs")
def reference(request: Request) -> Response:
    return render(request, "reference", document=request.app.state.openapi())
