# A real Whisper model to transcribe with, and a synthesiser to give it something to hear.
if ! command -v espeak-ng >/dev/null; then
    apt-get update -qq
    apt-get install -y -qq espeak-ng
fi
export STEPWELL_TEST_WHISPER="$TOOLS/whisper-base"
if [ ! -d "$STEPWELL_TEST_WHISPER" ]; then
    uv run --no-sync python .ci/parts/convert_whisper.py openai/whisper-base "$STEPWELL_TEST_WHISPER"
fi
