"""Keep revocations, mark imported passes, and let a sentence follow a dismissed pattern."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "revocations",
        sa.Column("badge_id", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("badge_id", name=op.f("pk_revocations")),
    )
    op.execute(
        "INSERT INTO revocations (badge_id, at) "
        "SELECT id, revoked_at FROM badges WHERE revoked_at IS NOT NULL"
    )
    op.add_column(
        "interviews", sa.Column("imported", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute("""
            CREATE TRIGGER event_search_reword AFTER UPDATE OF sentence ON events BEGIN
                DELETE FROM event_search
                WHERE event_search MATCH 'event_id:"' || replace(old.id, '"', '""') || '"'
                AND student_id = old.student_id AND event_id = old.id;
                INSERT INTO event_search VALUES (new.student_id, new.id, new.sentence);
            END""")
    _drop_dismissed_patterns_from_sentences()


def _drop_dismissed_patterns_from_sentences() -> None:
    names = ("student_id", "id", "kind", "sentence")
    events = sa.table("events", *map(sa.column, names), sa.column("data", sa.JSON()))
    connection = op.get_bind()
    dismissals = sa.select(events.c.student_id, events.c.data).filter_by(kind="PatternDismissed")
    for student_id, dismissal in connection.execute(dismissals).all():
        key = {"student_id": student_id, "id": dismissal["attempt_id"], "kind": "AttemptJudged"}
        for attempt in connection.execute(sa.select(events).filter_by(**key)).all():
            if [seen["pattern"] for seen in attempt.data["patterns"][:1]] == [dismissal["pattern"]]:
                sentence = attempt.sentence.rsplit(" It looked like ", 1)[0]
                connection.execute(sa.update(events).filter_by(**key).values(sentence=sentence))
