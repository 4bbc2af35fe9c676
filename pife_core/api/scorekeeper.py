"""Operations of the scorekeeper for real cards."""
