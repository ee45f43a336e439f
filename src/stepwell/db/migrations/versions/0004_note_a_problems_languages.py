"""Note the languages that a problem was tried in."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("problem_standings", sa.Column("languages", sa.JSON(none_as_null=True)))
