# A real llama-server, and a model too small to be trusted: the tests rely on its nonsense.
llama="$TOOLS/llama"
if [ ! -x "$llama/bin/llama-server" ]; then
  micromamba create --quiet --yes --prefix "$llama" --channel conda-forge 'llama.cpp=9222=cpu*'
fi
if [ ! -e "$TOOLS/smollm2.gguf" ]; then
  uv run --quiet --isolated --with-requirements .ci/pins/test_model.txt \
    python scripts/make_test_model.py "$TOOLS/smollm2.gguf"
fi
export STEPWELL_TEST_LLAMA_SERVER="$llama/bin/llama-server"
export STEPWELL_TEST_LLAMA_MODEL="$TOOLS/smollm2.gguf"
