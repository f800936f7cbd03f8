"""The QR code that a class joins by."""

import io
from typing import Annotated

from fastapi import HTTPException, Query, Request, Response

from separatrix_app.classroom import Audience
from separatrix_app.routes.declare import site


# Not async: choosing a long code's mask takes some tens of milliseconds.
@site.get("/classroom/code.svg")
def code(request: Request, link: Annotated[str, Query(max_length=600, pattern="^[!-~]+$")]) -> Response:
    import segno

    if not link.startswith(tuple(f"{address}/" for address in Audience.of(request).addresses)):
        raise HTTPException(404, "There are codes only for the addresses of a classroom.")
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, "svg", border=2, light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
