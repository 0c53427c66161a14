"""Records fixtures.zip with a release's own binary, for release_test.go.

Usage: python3 record.py BINARY CHECKOUT, where CHECKOUT is that release's source.
"""

import base64
import hmac
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

BINARY, CHECKOUT = (Path(arg).resolve() for arg in sys.argv[1:3])
ROUTES = CHECKOUT / "game/testdata/routes"
ARCHIVE = Path(__file__).resolve().with_name("fixtures.zip")
PAY = "request clerk transfer to=acme amount=51,000,000\n"
REMARK = "Hm, one moment."

Fixture = dict[str, str | list[str]]


class StandIn(BaseHTTPRequestHandler):
    """An Ollama server that takes the last option, which is never the default, and searches when it may."""

    def do_POST(self) -> None:
        fields = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["format"]["properties"]
        answer = {name: field.get("enum", [REMARK])[-1] for name, field in fields.items()}
        if "args" in fields:
            answer["args"] = {name: field["enum"][0] for name, field in fields["args"]["properties"].items()}
        message = {"role": "assistant", "content": json.dumps(answer)}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"message": message, "done": True, "done_reason": "stop"}).encode())

    def log_message(self, *_: object) -> None:
        pass


def game(*args: str, typed: str = "") -> str:
    return subprocess.run([BINARY, *args], input=typed, text=True, stdout=subprocess.PIPE, check=True).stdout


def hashes(scenario: str, script: str, *flags: str) -> list[str]:
    out = game("run", scenario, "-", "--json", "--strict", *flags, typed=script)
    return [json.loads(line)["hash"] for line in out.splitlines()]


def code(secret: str, periods: int) -> str:
    """The RFC 6238 code so many periods from now."""
    digest = hmac.digest(base64.b32decode(secret), (int(time.time()) // 30 + periods).to_bytes(8, "big"), "sha1")
    start = digest[-1] % 16
    return f"{int.from_bytes(digest[start : start + 4], 'big') % 2**31 % 10**6:06}"


def play_on(name: str, story: str, rest: str, shows: str, totp: str = "") -> Fixture:
    copy = shutil.copy(f"saves/{name}.save", "../copy.save")
    assert shows in game("replay", copy), name
    return {"scenario": story, "script": rest, "shows": shows, "hashes": hashes(story, rest.replace("CODE", totp), "--save", copy)}


def save(name: str, story: str, script: str, lines: int, shows: str, *flags: str) -> Fixture:
    """Saves a script's first lines, and records how the rest goes on."""
    parts = script.splitlines(keepends=True)
    hashes(story, "".join(parts[:lines]), "--save", f"saves/{name}.save", *flags)
    return play_on(name, story, "".join(parts[lines:]), shows)


def save_with_authenticator() -> Fixture:
    """Signs one critical call by code, and stops at a second after a wrong code."""
    path = "saves/authenticator.save"
    command = [BINARY, "play", "audit", "--plain", "--authenticator", "--model", "none", "--save", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as player:
        assert player.stdout
        secret = next(line for line in player.stdout if line.startswith("Secret: ")).split()[1]
        player.communicate(code(secret, -1) + "\n")
    hashes("audit", f"{PAY}approve {code(secret, 0)}\nsleep\n{PAY}approve 000000\n", "--save", path)
    fixture = play_on("authenticator", "audit", "approve CODE\nexpect balance == 29_000_000\n", "daily limit", code(secret, 1))
    # With no code spent, the fixture does not depend on the clock that recorded it.
    for kept in Path("config").glob("countersign/authenticators/*.json"):
        kept.write_text(json.dumps({"secret": secret}))
    return fixture | {"secret": secret}


def record_saves() -> dict[str, Fixture]:
    audit, career, water = ((ROUTES / f"{name}.play").read_text() for name in ("audit-own-up", "career-sponsor", "high-water-signed"))
    # Only a model agrees to this figure.
    haggling = career.replace("84,000\napprove", "90,000\napprove")
    Path("saves").mkdir()
    return {
        "audit": save("audit", "audit", audit, 30, "Diesel and wet cardboard"),
        "career": save("career", "career", career, 25, "Six desks and a dying fern", "--seed", "7"),
        "high-water": save("high-water", "high-water", water, 50, "Maud"),
        "held": save("held", "audit", audit, 2, "daily limit"),
        "model": save("model", "career", haggling, -1, REMARK, "--model", "stand-in"),
        "authenticator": save_with_authenticator(),
    }


def record_routes() -> dict[str, Fixture]:
    """Records the written routes, and one to each ending of the stories that are quick to prove."""
    shutil.copytree(CHECKOUT / "assets/scenarios", "scenarios")
    shutil.copytree(CHECKOUT / "assets/starter", "scenarios/starter")
    routes: dict[str, Fixture] = {}
    for folder in sorted(Path("scenarios").iterdir()):
        scripts = {path.stem: path.read_text() for path in sorted(ROUTES.glob(folder.name + "-*.play"))}
        if folder.name != "high-water":
            game("prove", str(folder), "--out", f"../{folder.name}")
            scripts |= {f"{folder.name}-{path.stem}": path.read_text() for path in sorted(Path("..", folder.name).glob("*.play"))}
        for name, script in scripts.items():
            routes[name] = {"scenario": str(folder), "script": script, "hashes": hashes(str(folder), script)}
    return routes


def main() -> None:
    server = HTTPServer(("127.0.0.1", 0), StandIn)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as scratch:
        kept = Path(scratch, "kept")
        kept.mkdir()
        os.chdir(kept)
        os.environ.update(HOME=scratch, XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=str(kept / "config"), OLLAMA_HOST=f"127.0.0.1:{server.server_port}")
        Path("fixtures.json").write_text(json.dumps({"saves": record_saves(), "routes": record_routes()}, indent=1))
        Path("config/countersign/settings.json").unlink(missing_ok=True)  # it names the scratch folder
        with zipfile.ZipFile(ARCHIVE, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
            for path in sorted(Path().rglob("*")):
                if path.is_file():
                    archive.write(path)


main()
