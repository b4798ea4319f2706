from pencilbox._cli import main

main()
