"""Builds the site: the wheel, the trimmed Python, the scripts and the pages, within their budgets."""
