"""What counts as a meld under a table's rules, and whether cards split into melds."""

from pife_core.melds.split import Group, lay_out, split
from pife_core.melds.table import MeldTable, meld_table

__all__ = ["Group", "MeldTable", "lay_out", "meld_table", "split"]
