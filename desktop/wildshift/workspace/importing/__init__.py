"""From a file or a paste into the library: `reading`, then `pending`, then `placing`."""
