"""Recordings for tests, and the real Whisper model that hears them."""

import io
import json
import random
import subprocess
import threading
import wave
from array import array
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from tests.support.browser import open_page
from tests.support.needs import needs_program, needs_variable


def whisper_model():
    return needs_variable("STEPWELL_TEST_WHISPER", "a Whisper model")


def spoken(text, path):
    """Write `text`, spoken, as a WAV file."""
    speak = [needs_program("espeak-ng"), "-v", "en-us", "-s", "140", "-w", path, text]
    subprocess.run(speak, check=True)
    return path


def with_microphone(wav):
    return open_page(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={wav}%noloop",
    )


def noise(seconds, loudness=3000, rate=8000):
    rng = random.Random(0)
    one_second = array("h", (rng.randint(-loudness, loudness) for _ in range(rate)))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(one_second.tobytes() * seconds)
    return file.getvalue()


class _Groq(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.requests.append((self.path, self.headers["authorization"], body))
        status, reply = self.server.answer
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@contextmanager
def scripted_groq(key="gsk_test"):
    """A loopback server that gives every recording its `answer`: a status and a reply."""
    with HTTPServer(("127.0.0.1", 0), _Groq) as server:
        server.requests = []
        server.settings = {
            "groq_url": f"http://127.0.0.1:{server.server_port}/v1",
            "groq_api_key": key,
        }
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
