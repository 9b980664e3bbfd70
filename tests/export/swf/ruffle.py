"""Plays SWF files in Ruffle, which is served from the web app's dev dependencies."""

import io
import json
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import numpy as np
from PIL import Image

RUFFLE = Path(__file__).parents[3] / "web/node_modules/@ruffle-rs/ruffle"
PAGE = """<!doctype html><meta charset="utf-8"><body style="margin: 0"><script src="ruffle.js"></script>
<script>
let player, traced, times, loudest;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
  start.apply(this, when);
};
async function frames(count) {
  while (count--) await new Promise(requestAnimationFrame);
}
async function play(parameters) {
  player?.remove();
  [traced, times, loudest] = [[], [], 0];
  player = window.RufflePlayer.newest().createPlayer();
  player.style = "display: block; width: 100vw; height: 100vh";
  document.body.append(player);
  await player.ruffle().load({
    url: "movie.swf", parameters, autoplay: "on", unmuteOverlay: "hidden", splashScreen: false,
    preferredRenderer: "canvas", logLevel: "warn", warnOnUnsupportedContent: false,
  });
  player.ruffle().traceObserver = (line) => traced.push(line) && times.push(performance.now());
}
</script>"""
GOLD = (242, 194, 101)
FIELDS = "actors tick inputs dice scenes levels variables lines questions page title sounds music backdrop ending"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        body = {"/": PAGE.encode(), "/movie.swf": self.server.swf}.get(self.path)
        if body is None:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
        return None

    def log_message(self, *_):
        pass


class Ruffle:
    def __init__(self, page):
        self.page, self.complaints = page, []
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=RUFFLE))
        self.server.swf = b""
        Thread(target=self.server.serve_forever, daemon=True).start()
        self.home = f"http://127.0.0.1:{self.server.server_port}/"
        page.on("request", self._watch)
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.complaints.append(error.message))
        page.goto(self.home)

    def _watch(self, request):
        if not request.url.startswith((self.home, "blob:", "data:")):
            self.complaints.append(f"a request for {request.url}")

    def _hear(self, message):
        """Every text field begins in Times, which Ruffle lacks, before it is given its font."""
        if message.text.startswith(("%cWARN", "%cERROR")) and "Times" not in message.text:
            self.complaints.append(message.text)

    def open(self, swf, **flash_vars):
        self.server.swf, self.states = swf, []
        self.page.evaluate("play", {name: str(value) for name, value in flash_vars.items()})
        self.page.wait_for_function("player.ruffle().metadata")

    def ticks(self):
        """The states traced so far."""
        news = self.page.evaluate("traced.splice(0).filter((line) => line !== 'replayed').join()")
        for state in json.loads(f"[{news}]", strict=False):
            self.states.append(dict(zip(FIELDS.split(), state, strict=True)))
        return self.states

    def until(self, test):
        """Waits for a traced tick that passes the test, and gives it."""
        deadline = time.monotonic() + 30
        while not (found := next(filter(test, self.ticks()), None)):
            assert time.monotonic() < deadline, self.ticks()[-1:]
            self.page.wait_for_timeout(50)
        return found

    def start(self, swf, key="Enter"):
        """Plays from the opening card on, as a person would."""
        self.open(swf, trace_every=1)
        self.buttons()
        self.page.mouse.click(1, 1)
        self.page.keyboard.press(key)
        self.until(lambda state: True)

    def picture(self):
        self.page.evaluate("frames(3)")
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def buttons(self):
        """Waits for some, and gives a spot on each in the lowest row, from left to right."""
        for _ in range(100):
            gold = (np.abs(np.asarray(self.picture(), int) - GOLD).max(axis=2) < 3).astype(int)
            if len(rows := np.flatnonzero(gold.sum(axis=1) > 60)) > 8:
                edges = np.flatnonzero(np.diff(gold[rows[-5]])).reshape(-1, 2)
                return [(int(left + right) // 2, int(rows[-5])) for left, right in edges]
        raise AssertionError("no button is drawn")

    def replay(self, swf, inputs, ticks, players=1, every=1):
        """`inputs` holds each tick's, as they are traced."""
        entries = (",".join(map(str, [tick, *one])) for tick in inputs for one in inputs[tick])
        recording = {"replay_inputs": ";".join(entries), "replay_players": players}
        self.open(swf, replay_ticks=ticks, trace_every=every, **recording)
        self.page.wait_for_function("traced.at(-1) === 'replayed'", polling=20)
        return self.ticks()
