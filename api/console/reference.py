"""The API's reference page, made from the OpenAPI document with nothing from another host."""

from fastapi import Request, Response

from cutbook.api.console.pages import Pages, render

pages = Pages()


@pages.router.get("/docs")
def reference(request: Request) -> Response:
    return render(request, "reference", document=request.app.state.openapi())
