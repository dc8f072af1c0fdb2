"""Forecasts: building lineups for the kernel, playing them on every core, and the figures."""
