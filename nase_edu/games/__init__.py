"""Games under way and finished: their records, and the referee who alone holds the target."""
