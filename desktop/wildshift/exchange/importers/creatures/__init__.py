"""Making a creature of a block's fields."""
