from stepwell.cli.main import run

run()
