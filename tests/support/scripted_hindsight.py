"""Plays Hindsight for what the real one cannot do on demand: stall, fail, or have a model."""

import threading
from collections import defaultdict

from tests.support.scripted_server import JSON, Reply, ScriptedServer

_FEATURES = (
    "observations mcp worker bank_config_api bank_llm_health file_upload_api document_export_api "
    "document_import_api audit_log llm_trace store_document_text"
)


class ScriptedHindsight(ScriptedServer):
    def __init__(self):
        super().__init__()
        self.banks = defaultdict(dict)
        self.calls = []
        self.failure = None
        self.reflection = None
        # A call whose gate is cleared waits, and acts once the gate is set again.
        self.gates = {call: threading.Event() for call in ("retain", "recall")}
        self._open_gates()
        self.settings = {"hindsight_url": self.url}

    @property
    def sentences(self):
        return [item["content"] for bank in list(self.banks.values()) for item in [*bank.values()]]

    def __exit__(self, *_):
        self._open_gates()
        super().__exit__()

    def reply_to(self, call):
        status, body = self._answer(call.method, call.path, call.body)
        return Reply(body, status, JSON)

    def _open_gates(self):
        for gate in self.gates.values():
            gate.set()

    def _answer(self, method, path, body):
        if self.failure:
            self.calls.append("failed")
            return self.failure, {"detail": "Not Found"}
        match method, path.split("/")[1:]:
            case "GET", ["version"]:
                features = dict.fromkeys(_FEATURES.split(), True)
                return 200, {"api_version": "1.1.0", "features": features}
            case "GET", [_, _, "banks"]:
                return 200, {"banks": [], "total": 0, "limit": 1, "offset": 0}
            case "POST", [_, _, _, bank, "memories"]:
                self._wait("retain")
                self.banks[bank] |= {item["document_id"]: item for item in body["items"]}
                return 200, {"success": True, "bank_id": bank, "items_count": 1, "async": False}
            case "POST", [_, _, _, bank, "memories", "recall"]:
                self._wait("recall")
                found = [{"id": id, "text": "", "document_id": id} for id in self.banks[bank]]
                return 200, {"results": found}
            case "POST", [*_, "reflect"] if self.reflection:
                return 200, {"text": self.reflection}
            case "DELETE", [_, _, _, bank, "documents", id]:
                self.calls.append("delete")
                self.banks[bank].pop(id, None)
                return 404, {"detail": "Document not found"}
            case "DELETE", [_, _, _, bank]:
                self.calls.append("delete")
                self.banks.pop(bank, None)
                return 200, {"success": True}
        return 400, {"detail": "Not scripted"}

    def _wait(self, call):
        self.calls.append(call)
        self.gates[call].wait()
