# A real Hindsight server, in an environment of its own, with a small embedding model.
# It stores its memories in the PostgreSQL that postgres.sh installs.
hindsight="$TOOLS/hindsight-1.1.0"
if [ ! -e "$hindsight/ready" ]; then
  uv venv --quiet --clear "$hindsight"
  uv pip install --quiet --compile-bytecode --python "$hindsight/bin/python" \
    'hindsight-api-slim[local-onnx]==1.1.0'
  HF_HOME="$hindsight/models" "$hindsight/bin/python" - <<'PYTHON'
from huggingface_hub import snapshot_download

snapshot_download("Xenova/all-MiniLM-L6-v2", allow_patterns=["*.json", "*.txt", "onnx/model.onnx"])
PYTHON
  touch "$hindsight/ready"
fi
export STEPWELL_TEST_HINDSIGHT="$hindsight"
