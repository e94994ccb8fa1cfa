from storyrunner.cli.main import main

raise SystemExit(main())
