# A disk small enough for a test to fill. It is in memory, and goes when the run ends.
STEPWELL_TEST_SMALL_DISK="$(mktemp -d)"
mount -t tmpfs -o size=150m tmpfs "$STEPWELL_TEST_SMALL_DISK"
trap 'umount --lazy "$STEPWELL_TEST_SMALL_DISK" && rmdir "$STEPWELL_TEST_SMALL_DISK"' EXIT
export STEPWELL_TEST_SMALL_DISK
