# PostgreSQL, with pgvector for the Hindsight server.
if [ ! -e "$TOOLS/postgres/.ready" ]; then
  micromamba create -q -y -p "$TOOLS/postgres" -c conda-forge postgresql=18.6 pgvector=0.8.1
  touch "$TOOLS/postgres/.ready"
fi
export STEPWELL_TEST_POSTGRES_BIN="$TOOLS/postgres/bin"
