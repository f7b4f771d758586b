"""Playing: rounds, saves, records, the daily deal, challenges and the coach."""
