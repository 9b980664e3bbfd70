"""A client of a room, for tests."""

import json

import pytest
from websockets.exceptions import ConnectionClosed


class Visitor:
    """A client that keeps all that it is sent."""

    def __init__(self, socket, token, **hello):
        self.socket = socket
        self.messages = []
        self.send(type="hello", token=token, **hello)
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


def closed_with(socket):
    with pytest.raises(ConnectionClosed) as caught:
        while True:
            socket.recv(timeout=20)
    return caught.value.rcvd and caught.value.rcvd.code
