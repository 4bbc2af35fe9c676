"""`python -m pife_core` is the `pife` command."""

from pife_core.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
