"""Adventures: their stops, and how a party wears down along them."""
