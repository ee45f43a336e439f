"""The mistakes of an admin's first day."""

import pytest

from stepwell.db.migrate import open_database
from stepwell.errors import StepwellError
from stepwell.settings import Settings
from tests.support.commands import stepwell
from tests.support.ports import free_port


def refusal(url):
    with pytest.raises(StepwellError) as refused:
        open_database(Settings(database_url=url))
    assert "secret" not in str(refused.value)
    return str(refused.value)


@pytest.mark.parametrize(
    "url",
    [
        "mysql://user:secret@127.0.0.1/name",
        "127.0.0.1:5432/secret",
        "postgresql://user:secret@127.0.0.1:port/name",
        "postgresql://user:my@secret@127.0.0.1/name",
    ],
)
def test_a_malformed_address_is_shown_the_right_form(url):
    assert "must look like postgresql://" in refusal(url)


def test_a_server_that_is_not_there_is_named_by_every_command():
    url = f"postgres://user:secret@127.0.0.1:{free_port()}/name"
    for command in (["serve", "--port", 0], ["backup"], ["doctor"]):
        ran = stepwell(*command, env={"STEPWELL_DATABASE_URL": url})
        assert ran.status and "Cannot connect to PostgreSQL" in ran.stdout + ran.stderr


def test_an_unknown_database_or_user_is_named(postgres):
    assert 'database "typo" does not exist' in refusal(postgres.url("typo"))
    stranger = postgres.url("postgres").replace("//postgres@", "//stranger:secret@")
    assert 'role "stranger" does not exist' in refusal(stranger)


def test_a_user_who_does_not_own_the_database_is_told_so(postgres):
    postgres.execute("CREATE ROLE guest LOGIN")
    assert "owner" in refusal(postgres.new_database().replace("//postgres@", "//guest@"))


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_could_not_hold_every_name_is_refused(postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0 LOCALE 'C'")
    assert f"encoding is {encoding}" in refusal(url)
