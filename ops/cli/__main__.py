from cutbook.ops.cli import main

main()
