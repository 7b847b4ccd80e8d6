"""A small server on loopback that answers like PokeAPI, with made-up species and any fault asked for."""

import io
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

# The newest group has neither the highest id nor the last place.
GROUPS = {"old": (3, 1), "newest": (2, 9), "reissue": (7, 2)}
MOVES = {
    "nudge": (1, 40, 100, "normal", "physical"),
    "sure-shot": (2, 60, None, "water", "special"),
    "glare-at": (3, None, 100, "normal", "status"),
    "murk": (4, 55, 100, "shadow", "physical"),
    "relic": (5, 70, 0, "rock", "physical"),
    "late-bloom": (6, 90, 85, "grass", "special"),
}
STATS = ("hp", "attack", "defense", "special-attack", "special-defense", "speed")
LEARNED = (
    *[("nudge", 0, "newest"), ("sure-shot", 12, "newest"), ("glare-at", 1, "newest"), ("murk", 3, "newest")],
    *[("late-bloom", 40, "newest"), ("late-bloom", 30, "newest"), ("relic", 1, "old"), ("relic", 5, "reissue")],
)


def png(color, size=(40, 30)):
    image = Image.new("RGBA", (size[0] + 8, size[1] + 8))
    image.paste(color, (4, 4, size[0] + 4, size[1] + 4))
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def pokemon(name, number, learned=LEARNED, links="", method="level-up"):
    def entry(move, level, group):
        detail = {
            "level_learned_at": level,
            "move_learn_method": {"name": method},
            "version_group": {"name": group, "url": f"{links}/api/v2/version-group/{GROUPS[group][0]}/"},
        }
        link = {"name": move, "url": f"{links}/api/v2/move/{MOVES[move][0]}/"}
        return {"move": link, "version_group_details": [detail]}

    return {
        "id": number,
        "name": name,
        "base_experience": None,
        "stats": [{"base_stat": 50 + 10 * index, "stat": {"name": stat}} for index, stat in enumerate(STATS)],
        "types": [{"slot": 2, "type": {"name": "ice"}}, {"slot": 1, "type": {"name": "water"}}],
        "moves": [entry(*row) for row in learned],
        "sprites": {"front_default": f"{links}/sprites/plain.png", "front_shiny": f"{links}/sprites/shiny.png"},
    }


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.agents.add(self.headers["User-Agent"])
        reply = self.server.faults.get(self.path) or self.server.replies.get(self.path)
        with suppress(ConnectionError):
            if callable(reply):
                reply(self)
            elif reply is None:
                self.send(404)
            else:
                self.send(200, reply if isinstance(reply, bytes) else json.dumps(reply).encode())

    def send(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def stall(handler):
    handler.server.closing.wait(30)


@contextmanager
def serving(handler=Handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.asked, server.agents, server.faults, server.replies = [], set(), {}, {}
        server.closing = threading.Event()
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.url = f"{server.origin}/api/v2"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def offer(server, reply):
    for key in (reply["name"], reply["id"]):
        server.replies[f"/api/v2/pokemon/{key}/"] = reply


@pytest.fixture
def api():
    """It knows testling, a made-up pikachu, and idler, who has no damaging move."""
    with serving() as server:
        for number, order in GROUPS.values():
            server.replies[f"/api/v2/version-group/{number}/"] = {"order": order}
        for number, power, accuracy, element, category in MOVES.values():
            kinds = {"type": {"name": element}, "damage_class": {"name": category}}
            server.replies[f"/api/v2/move/{number}/"] = {"power": power, "accuracy": accuracy, **kinds}
        server.replies |= {"/sprites/plain.png": png("red"), "/sprites/shiny.png": png("blue")}
        offer(server, pokemon("testling", 901))
        offer(server, pokemon("pikachu", 902))
        offer(server, pokemon("idler", 903, [("glare-at", 1, "newest"), ("nudge", 1, "old")]))
        yield server
