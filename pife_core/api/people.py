"""Operations on the people whom this device knows."""
