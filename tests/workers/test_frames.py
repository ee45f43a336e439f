import io

import pytest

from stepwell.workers._frames import read_frame, write_frame


def test_an_oversized_message_from_a_worker_is_refused_before_it_is_read():
    pipe = io.BytesIO()
    write_frame(pipe, "x" * 1_000)
    pipe.seek(0)
    with pytest.raises(ValueError, match="over the limit"):
        read_frame(pipe, limit=100)
    assert pipe.tell() < 100
