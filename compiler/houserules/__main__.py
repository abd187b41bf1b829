from houserules.cli import main

main()
