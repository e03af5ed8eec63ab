from beanball.cli.main import main

main()
