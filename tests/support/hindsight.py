"""A real Hindsight server, as .ci/parts/hindsight.sh installs it. It has no language model."""

import os
from pathlib import Path

import httpx

from tests.support.needs import needs_variable
from tests.support.ports import free_port
from tests.support.programs import ServerProcess

KEY = "hindsight-test-key-0123456789"


class HindsightServer(ServerProcess):
    def __init__(self, folder, database_url):
        home = Path(needs_variable("STEPWELL_TEST_HINDSIGHT", "a Hindsight server"))
        (model,) = home.glob("models/hub/*MiniLM*/snapshots/*")
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.database_url = database_url
        self.settings = {"hindsight_url": self.url, "hindsight_api_key": KEY}
        options = {
            "HOST": "127.0.0.1",
            "PORT": port,
            "DATABASE_URL": database_url,
            "LLM_PROVIDER": "none",
            "LLM_TRACE_ENABLED": "false",
            "MCP_ENABLED": "false",
            "RERANKER_PROVIDER": "rrf",
            "EMBEDDINGS_PROVIDER": "onnx",
            "EMBEDDINGS_ONNX_MODEL_PATH": model / "onnx/model.onnx",
            "EMBEDDINGS_ONNX_TOKENIZER_NAME_OR_PATH": model,
            "EMBEDDINGS_ONNX_QUERY_PREFIX": "",
            "EMBEDDINGS_ONNX_PASSAGE_PREFIX": "",
            "TENANT_EXTENSION": "hindsight_api.extensions.builtin.tenant:ApiKeyTenantExtension",
            "TENANT_API_KEY": KEY,
        }
        env = {f"HINDSIGHT_API_{name}": str(value) for name, value in options.items()} | {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            # Left alone, the server's libraries would each call home.
            "HF_HUB_OFFLINE": "1",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        # The server obeys the nearest .env file above its folder. Let that be an empty one.
        (folder / ".env").touch()
        super().__init__([home / "bin/hindsight-api"], folder, f"{self.url}/health", env)

    def memories(self, bank):
        """Every sentence in the bank, asked for without Stepwell's client."""
        reply = httpx.get(
            f"{self.url}/v1/default/banks/{bank}/memories/list?limit=1000",
            headers={"authorization": f"Bearer {KEY}"},
            timeout=60,
        )
        return [] if reply.status_code == 404 else reply.raise_for_status().json()["items"]
