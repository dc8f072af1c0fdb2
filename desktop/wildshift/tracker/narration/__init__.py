"""Events in plain words. No other package words what happens in a fight."""
