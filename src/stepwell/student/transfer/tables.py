from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import StudentOwned


class ImportedHistory(StudentOwned):
    """Which account took an outside history, and digests of the items that it has been given.

    An item is given once, so a second import cannot bring back what the student has forgotten.
    """

    __tablename__ = "imported_histories"
    called = "The record of earlier imports"
    left_behind = "What they brought is imported with the rest."

    origin: Mapped[str] = mapped_column(primary_key=True, index=True)
    given: Mapped[list[str]]
