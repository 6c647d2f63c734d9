"""The rules of the games and the format of the record. No I/O, clock or randomness."""
