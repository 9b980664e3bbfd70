"""The addresses behind the teacher's link."""

import io

import segno
from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from footlights.movie.starters import title_for
from footlights.studio import protocol
from footlights.studio.classroom import names
from footlights.studio.classroom.gallery import seatings
from footlights.studio.classroom.room import Classroom, movies_of
from footlights.studio.classroom.roster import Pupil, new_token
from footlights.studio.receiving import answer, read_upload, refusing
from footlights.studio.refusals import Refused
from footlights.studio.server import is_token
from footlights.studio.zips.routes import download
from footlights.theatre.headers import ASSET_HEADERS, PAGE_HEADERS, same_origin
from footlights.theatre.server import BUNDLE


def routes(classroom: Classroom, address: str, local: bool, advice: str | None) -> list[Route]:
    title = title_for(classroom.root)

    def require_teacher(request: Request) -> None:
        given = request.path_params["token"]
        if not (same_origin(request) and is_token(given, classroom.roster.teacher)):
            raise HTTPException(403, "Open the link that the classroom printed when it started.")

    def pupil_in(request: Request) -> Pupil:
        require_teacher(request)
        for pupil in classroom.roster.pupils:
            if pupil.folder == request.path_params["folder"]:
                return pupil
        raise HTTPException(404, "That pupil is no longer in the class.")

    async def page(request: Request) -> Response:
        require_teacher(request)
        return FileResponse(BUNDLE / "studio.html", headers=PAGE_HEADERS)

    async def gallery(request: Request) -> Response:
        require_teacher(request)
        pupils = await seatings(classroom)
        return answer(protocol.Gallery(title, address, local, advice, classroom.quota.size, pupils))

    async def read_list(request: Request) -> Response:
        """So that the teacher sees what was read before anyone is added."""
        require_teacher(request)
        with refusing():
            return answer(names.read_names(await read_upload(request, names.MOST_BYTES)))

    async def add(request: Request) -> Response:
        require_teacher(request)
        with refusing():
            listed = names.read_names(await read_upload(request, names.MOST_BYTES))
            return answer(classroom.add(listed))

    async def rename(request: Request) -> Response:
        pupil_in(request)
        with refusing():
            name = names.tidied((await read_upload(request, 10**6)).decode(errors="replace"))
            pupil = pupil_in(request)
            others = (it.name.casefold() for it in classroom.roster.pupils if it is not pupil)
            if not name or name.casefold() in others:
                raise Refused("Each pupil needs a name of their own.")
            classroom.change(pupil, replace(pupil, name=name, listed=pupil.listed or pupil.name))
        return answer(None)

    async def relink(request: Request) -> Response:
        pupil = pupil_in(request)
        with refusing():
            classroom.change(pupil, replace(pupil, token=new_token()))
        return answer(None)

    async def remove(request: Request) -> Response:
        with refusing():
            classroom.change(pupil_in(request), None)
        return answer(None)

    async def qr_code(request: Request) -> Response:
        code, picture = segno.make_qr(f"{address}/s/{pupil_in(request).token}/"), io.BytesIO()
        code.save(picture, "svg", scale=6, light="#fff")
        headers = ASSET_HEADERS | {"Cache-Control": "no-store"}
        return Response(picture.getvalue(), media_type="image/svg+xml", headers=headers)

    async def whole_class(request: Request) -> Response:
        require_teacher(request)
        with refusing():
            return await download(movies_of(classroom.root, classroom.roster.pupils), title)

    pupil = "/t/{token}/pupils/{folder}"
    return [
        Route("/t/{token}/", page),
        Route("/t/{token}/gallery", gallery),
        Route("/t/{token}/names", read_list, methods=["POST"]),
        Route("/t/{token}/pupils", add, methods=["POST"]),
        Route("/t/{token}/class.zip", whole_class),
        Route(pupil, remove, methods=["DELETE"]),
        Route(f"{pupil}/name", rename, methods=["PUT"]),
        Route(f"{pupil}/link", relink, methods=["POST"]),
        Route(f"{pupil}/qr.svg", qr_code),
    ]
