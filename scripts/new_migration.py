"""Write a migration for what changed in the tables: python scripts/new_migration.py "Add X"."""

import sys
import tempfile
from pathlib import Path

from alembic import command

from stepwell.db.migrate import alembic_config, open_database, schema_versions
from stepwell.server.features import all_features
from stepwell.settings import Settings

if __name__ == "__main__":
    all_features()
    with tempfile.TemporaryDirectory() as home:
        database = open_database(Settings(home=Path(home), database_url=None))
        with database.write() as session:
            number = f"{len(schema_versions()) + 1:04}"
            config = alembic_config(session.connection())
            command.revision(config, sys.argv[1], autogenerate=True, rev_id=number)
        database.close()
