from verbfit_dashboard.cli import main

main()
