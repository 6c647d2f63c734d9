"""The API's reference page, made from the OpenAPI document with nothing from another host."""

from collections import defaultdict

from fastapi import APIRouter, Request, Response

from cutbook.api.console.templating import render

router = APIRouter()


@router.get("/docs")
def reference(request: Request) -> Response:
    document, by_subject = request.app.state.openapi(), defaultdict(list)
    for address, methods in document["paths"].items():
        for method, operation in methods.items():
            by_subject[operation["tags"][0]].append({"address": address, "method": method.upper(), **operation})
    return render(request, "reference", document=document, by_subject=by_subject)
