"""A real llama-server with a tiny model, as .ci/parts/llama.sh installs them."""

from tests.support.needs import needs_variable
from tests.support.ports import free_port
from tests.support.programs import ServerProcess


class LlamaServer(ServerProcess):
    def __init__(self, folder):
        program = needs_variable("STEPWELL_TEST_LLAMA_SERVER", "llama-server")
        model = needs_variable("STEPWELL_TEST_LLAMA_MODEL", "a GGUF model")
        port = free_port()
        self.url = f"http://127.0.0.1:{port}/v1"
        self.settings = {"llm_url": self.url}
        options = (
            f"--host 127.0.0.1 --port {port} --ctx-size 2048 --parallel 1 --threads 1 --seed 1"
        )
        command = [program, "--model", model, *options.split()]
        super().__init__(command, folder, f"http://127.0.0.1:{port}/health")
