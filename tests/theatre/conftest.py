import contextlib
import json
import threading
import time

import pytest
from tiny import playable, write_movie
from websockets.sync.client import connect

from footlights.movie.folder import Folder
from footlights.theatre import addresses, server
from footlights.theatre.house import House
from footlights.theatre.venue import Venue


class Visitor:
    """A client that keeps all that it is sent."""

    def __init__(self, socket, token):
        self.socket = socket
        self.messages = []
        self.send(type="hello", token=token)
        self.welcome = self.until(lambda message: message["type"] == "welcome")

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def act(self, kind, **fields):
        self.send(type="act", input={"kind": kind, **fields})

    def until(self, wanted):
        while True:
            self.messages.append(json.loads(self.socket.recv(timeout=60)))
            if wanted(self.messages[-1]):
                return self.messages[-1]

    def next(self, type_, **fields):
        return self.until(lambda message: {"type": type_, **fields}.items() <= message.items())

    def event(self, kind, **fields):
        def found(message):
            wanted = {"kind": kind, **fields}.items()
            return [event for event in message.get("events", ()) if wanted <= event.items()]

        return found(self.until(found))[0]

    def take(self, role):
        self.send(type="take", role=role)
        self.next("lobby", you=role)
        return self


class Theatre:
    def __init__(self, folder, stack, listener=None):
        self.stack = stack
        socket = addresses.listen("127.0.0.1", 0)
        self.host = f"127.0.0.1:{socket.getsockname()[1]}"
        venue = Venue(playable(folder), Folder(folder), speed=1 if listener else 20)
        self.house = House(venue, f"http://{self.host}")
        if listener:
            venue.recogniser.use(listener)
        app = server.create_app(self.house)
        running = server.create_server(app)
        thread = threading.Thread(target=running.run, args=[[socket]])
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, running, "should_exit", True)
        while not running.started and thread.is_alive():
            time.sleep(0.01)

    def connect(self, room=None, **options):
        address = f"ws://{self.host}/r/{room or self.house.first}/socket"
        return self.stack.enter_context(connect(address, proxy=None, **options))

    def visit(self, token=None, room=None):
        # With a full queue of unread messages, closing would wait for its timeout.
        return Visitor(self.connect(room, max_queue=None), token)


@pytest.fixture
def theatre(tmp_path):
    """A real server on loopback."""
    with contextlib.ExitStack() as stack:
        yield lambda text, listener=None: Theatre(write_movie(tmp_path, text), stack, listener)


@pytest.fixture
def visit(launch):
    """`visit(server)` joins the room of one that `launch` started."""
    with contextlib.ExitStack() as stack:

        def join(server):
            address = f"{server.link.replace('http', 'ws', 1)}/socket"
            return Visitor(stack.enter_context(connect(address, proxy=None, max_queue=None)), None)

        yield join
