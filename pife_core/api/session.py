"""Operations on the table of friends that this device is at."""
