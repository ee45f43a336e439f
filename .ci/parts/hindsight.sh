# A real Hindsight server, in an environment of its own, with a small embedding model.
# It stores its memories in the PostgreSQL that postgres.sh installs.
hindsight="$TOOLS/hindsight"
if ! cmp --quiet .ci/pins/hindsight.txt "$hindsight/ready"; then
  uv venv --quiet --clear "$hindsight"
  uv pip install --quiet --compile-bytecode --python "$hindsight/bin/python" -r .ci/pins/hindsight.txt
  HF_HOME="$hindsight/models" "$hindsight/bin/python" - <<'PYTHON'
from huggingface_hub import snapshot_download

snapshot_download(
    "Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    allow_patterns=["*.json", "*.txt", "onnx/model.onnx"],
)
PYTHON
  cp .ci/pins/hindsight.txt "$hindsight/ready"
fi
export STEPWELL_TEST_HINDSIGHT="$hindsight"
