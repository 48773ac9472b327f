from cogcore.cli.main import main

main(prog_name="cog")
