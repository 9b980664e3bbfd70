import contextlib
import threading
import time

import pytest
from servers import RedisServer
from tiny import playable, write_movie
from visitors import Visitor
from websockets.sync.client import connect

from footlights.movie.folder import Folder
from footlights.theatre import addresses, server
from footlights.theatre.house import House
from footlights.theatre.venue import Venue


class Theatre:
    def __init__(self, folder, stack, listener=None, store=None, **options):
        self.stack = stack
        socket = addresses.listen("127.0.0.1", 0)
        self.host = f"127.0.0.1:{socket.getsockname()[1]}"
        venue = Venue(playable(folder), Folder(folder), speed=1 if listener else 20, **options)
        self.house = House(venue, f"http://{self.host}", store)
        if listener:
            venue.recogniser.use(listener)
        app = server.create_app(self.house)
        running = server.create_server(app)
        thread = threading.Thread(target=running.run, args=[[socket]])
        thread.start()
        self.stop = lambda: (setattr(running, "should_exit", True), thread.join())
        stack.callback(self.stop)
        while not running.started and thread.is_alive():
            time.sleep(0.01)

    def connect(self, room=None, **options):
        address = f"ws://{self.host}/r/{room or self.house.first}/socket"
        return self.stack.enter_context(connect(address, proxy=None, **options))

    def visit(self, token=None, room=None, **hello):
        # With a full queue of unread messages, closing would wait for its timeout.
        return Visitor(self.connect(room, max_queue=None), token, **hello)


@pytest.fixture
def theatre(tmp_path):
    """A real server on loopback."""
    with contextlib.ExitStack() as stack:
        yield lambda text, *more, **options: Theatre(
            write_movie(tmp_path, text), stack, *more, **options
        )


@pytest.fixture
def visit(launch):
    """`visit(server)` joins the room of one that `launch` started."""
    with contextlib.ExitStack() as stack:

        def join(server, token=None, link=None, **hello):
            address = f"{(link or server.link).replace('http', 'ws', 1)}/socket"
            socket = stack.enter_context(
                connect(address, proxy=None, max_queue=None, close_timeout=0.2)
            )
            return Visitor(socket, token, **hello)

        yield join


@pytest.fixture
def redis_server():
    """A real one, which keeps nothing on disk."""
    with RedisServer() as server:
        yield server
