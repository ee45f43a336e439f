"""Alembic's entry point. The caller supplies the connection and owns the transaction."""

from alembic import context

from stepwell.db.base import Base
from stepwell.db.comparison import COMPARISON

context.configure(
    connection=context.config.attributes["connection"], target_metadata=Base.metadata, **COMPARISON
)
context.run_migrations()
