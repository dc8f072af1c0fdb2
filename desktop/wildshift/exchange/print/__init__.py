"""What goes on paper: sheets to play from, cards, run sheets and the rules reference."""
