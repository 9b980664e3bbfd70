"""The host's page: the latest showings, each with a way into its room and its replay."""

import asyncio
import time
from html import escape
from string import Template

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.theatre.headers import PAGE_HEADERS
from footlights.theatre.house import House
from footlights.theatre.journal.archive import summaries
from footlights.theatre.journal.records import Summary

MOST_SHOWN = 500

_PAGE = Template("""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Hosting $title</title>
<style>
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; background: #07070a; color: #f4ecdc;
  font: 1rem/1.5 system-ui, sans-serif; }
h1 { font: 2rem Georgia, serif; } a { color: #e6c27e; } table { width: 100%; border-spacing: 0; }
th, td { padding: .45rem .8rem .45rem 0; border-bottom: 1px solid #3a352c; text-align: start; }
</style>
<main><h1>$title</h1>
<p>Join a room from here to mute or remove its players, under Settings. Keep this link to yourself.
<p><a href="/r/$first#host=$key">Join the first room</a> · <a href="/#host=$key">Open a new room</a>
<table><tr><th>Began<th>Room<th>Players<th>Got to<th>Film</tr>
$rows</table></main>
""")
_HEADERS = PAGE_HEADERS | {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
}


def _row(summary: Summary, key: str) -> str:
    minutes, seconds = divmod(max(0, summary.ticks) // TICKS_PER_SECOND, 60)
    place = summary.scene if summary.ending is None else f"The end: {summary.ending}"
    return (
        f"<tr><td>{time.strftime('%d %b %H:%M', time.localtime(summary.began))}"
        f'<td><a href="/r/{summary.room}#host={key}">{summary.room[:6]}</a>'
        f"<td>{escape(', '.join(summary.players))}<td>{escape(place)}"
        f'<td><a href="/r/{summary.room}/replay/{summary.showing}">'
        f"Replay, {minutes}:{seconds:02}</a>"
    )


async def host_page(house: House, request: Request) -> Response:
    if not house.is_host(key := request.path_params["key"]):
        raise HTTPException(404)
    latest = (await asyncio.to_thread(summaries, house.store))[:MOST_SHOWN]
    rows = "\n".join(_row(summary, key) for summary in latest)
    title = escape(house.venue.movie.title)
    page = _PAGE.substitute(title=title, first=house.first, key=key, rows=rows)
    return HTMLResponse(page, headers=_HEADERS)
