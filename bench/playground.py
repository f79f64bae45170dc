"""How well the playground keeps up with a drag, in headless Chromium."""

import json
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from .timing import BUILD, SOURCES, print_header, print_note, print_row


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def run() -> None:
    for command in (["scripts/install-packages", "browser"], ["make", "build/playground"]):
        subprocess.run(command, cwd=BUILD.parent, stdout=subprocess.DEVNULL, check=True)
    handler = partial(QuietHandler, directory=str(BUILD / "playground"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        printed = subprocess.check_output(["node", SOURCES / "playground_drags.mjs", address])
        server.shutdown()
    report = json.loads(printed)
    print_header(
        "The playground",
        *("Drag on 1024×1024", "Frames a second", "Answers a second", "Longest frame"),
    )
    for drag in report["drags"]:
        rates = (f"{drag[count] / drag['seconds']:.0f}" for count in ("frames", "answers"))
        print_row(drag["name"], *rates, f"{drag['longest']:.0f} ms")
    print_note(f"The first route is drawn {report['opening']:.2f} s after the page is asked for.")
