"""Rolling a comic-book issue: its villains, their scheme, and three linked scenes."""
