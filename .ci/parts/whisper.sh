# A real Whisper model to transcribe with.
export STEPWELL_TEST_WHISPER="$TOOLS/whisper-base"
if [ ! -d "$STEPWELL_TEST_WHISPER" ]; then
    uv run --no-sync python .ci/parts/convert_whisper.py openai/whisper-base "$STEPWELL_TEST_WHISPER"
fi
