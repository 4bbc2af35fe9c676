"""What a group's page and its sheets show, worked out from its ledger."""
