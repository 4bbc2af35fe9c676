"""Everything that Python tells the page, typed once. `tools/codegen` makes the page's types.

`seat` and `hosting` hold what may reach another device. `device`, `practice` and `study` stay on this one.
"""
