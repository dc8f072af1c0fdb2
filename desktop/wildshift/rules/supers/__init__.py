"""Truth & Justice: heroes, villains and the random power charts."""
