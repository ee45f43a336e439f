# A real Whisper model to transcribe with.
export STEPWELL_TEST_WHISPER="$TOOLS/whisper-base"
if [ ! -d "$STEPWELL_TEST_WHISPER" ]; then
  python .ci/parts/convert_whisper.py \
    openai/whisper-base@e37978b90ca9030d5170a5c07aadb050351a65bb "$STEPWELL_TEST_WHISPER"
fi
