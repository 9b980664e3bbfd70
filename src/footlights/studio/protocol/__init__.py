"""What the studio's page and server say to each other: one JSON object in each socket message."""

# ruff: noqa: F403, F405

from footlights.studio.protocol.base import *
from footlights.studio.protocol.classroom import *
from footlights.studio.protocol.editing import *
from footlights.studio.protocol.gestures import *
from footlights.studio.protocol.preview import *
from footlights.studio.protocol.speech import *
from footlights.studio.protocol.twine import *
from footlights.studio.protocol.zips import *

MAX_MESSAGE_BYTES = 8_000_000
MAX_UPLOAD_BYTES = 50_000_000
SHUT_OUT, CROWDED = 4403, 4429
"""Why a socket is closed: its link opens nothing now, or the movie is open in too many tabs."""

Request = EditingRequest | Glimpse | PreviewRequest | SpeechRequest | GestureRequest
News = EditingNews | PreviewNews | SpeechNews | GestureNews
