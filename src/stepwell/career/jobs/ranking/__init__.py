"""Orders listings for one student. Nothing here touches the database."""
