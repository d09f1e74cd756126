"""A learner's record: entries that are only added, in sittings whose owner can be corrected."""
