import typer


def register(app: typer.Typer) -> None:
    @app.callback()
    def start() -> None:
        """A career advisor and coding mentor that remembers you."""
