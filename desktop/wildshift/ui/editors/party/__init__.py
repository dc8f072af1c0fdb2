"""The page of a party."""
