"""Operations that keep groups' ledgers on the relays."""
